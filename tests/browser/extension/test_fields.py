PARSE = """const {parseFolder} = await import("/ui/folder-input.js");
    return args[0].map((typed) => parseFolder(typed, args[1]))"""


def test_a_folder_is_read_as_people_type_it(browser):
    known = [["Work"], ["Work", "TCP/IP"], ["Workshops"]]
    paths = {
        "Home/Recipes": ["Home", "Recipes"],
        " /Home//Recipes/ ": ["Home", "Recipes"],
        "work / New": ["Work", "New"],
        "work/tcp/ip": ["Work", "TCP/IP"],
        "Work / TCP/IP / RFCs": ["Work", "TCP/IP", "RFCs"],
        "Music / AC/DC": ["Music", "AC/DC"],
        "Works": ["Works"],
        "/": [],
    }
    assert browser.in_extension(PARSE, list(paths), known) == list(paths.values())
