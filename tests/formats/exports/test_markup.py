import pytest

from companion.errors import KinmarkError, TooLargeError
from companion.formats.exports.source import CUT_OFF, Reading
from store.records import Bookmark
from tests.support.exports import NOVEMBER, netscape, read

OWL = "https://birds.example/owl"


def test_an_entry_keeps_all_that_it_has():
    file = netscape(
        f"""<DT><H3 PERSONAL_TOOLBAR_FOLDER="true">Bar</H3><DD>Of the folder
        <DL><p><DT><H3>Q&amp;A / misc</H3><DL><p>
        <DT><A HREF="{OWL}" ADD_DATE="1700000000" TAGS="night birds,C#" TOREAD="1">Owls &lt;3</A>
        <DD>Two\nlines
        </DL><p></DL><p>
        <DT><H3 UNFILED_BOOKMARKS_FOLDER="true">Other</H3><DL><p><DT><A HREF="file:///a.pdf">A</A></DL><p>"""
    )
    assert read(file) == [
        Bookmark(
            url=OWL,
            title="Owls <3",
            notes="Two\nlines",
            tags=["night birds", "C#"],
            folders=[("Bar", "Q&A / misc")],
            added=NOVEMBER,
            unread=True,
        ),
        Bookmark(url="file:///a.pdf", title="A"),
    ]


@pytest.mark.parametrize(
    "note",
    [
        "a <style> or <textarea> tag",
        "begins <!-- a comment",
        "a <dl> holds <dt> and ends with </dl> like so",
        'see <a href="https://other.example/">there</a>',
        "AT&T &notanentity; 1 < 2",
    ],
)
def test_an_unescaped_note_stays_text_and_swallows_nothing(note):
    body = f'<DT><A HREF="{OWL}">A</A>\n<DD>{note}\n<DT><A HREF="{OWL}2">B</A>'
    first, second = read(netscape(f"<DT><H3>F</H3>\n<DL><p>\n{body}\n</DL><p>"))
    assert (first.notes, second.title, second.folders) == (note, "B", [("F",)])


@pytest.mark.parametrize(
    ("written", "url"),
    [
        (f'"{OWL}?a=1&sect=2&amp;para=3"', f"{OWL}?a=1&sect=2&para=3"),
        (f"'{OWL}'", OWL),
        (OWL, OWL),
        ("\"javascript:write('<hr><dt><a>')\"", "javascript:write('<hr><dt><a>')"),
    ],
)
def test_addresses_are_read_as_written(written, url):
    assert [page.url for page in read(netscape(f"<dt><a href={written}>A</a>"))] == [url]


def test_a_file_that_a_browser_saved_as_a_page():
    file = f'<html><body><dl><dt><a href="{OWL}" add_date="1700000000">A</a></dt><dd>Note</dd></dl></body>'
    assert read(file) == [Bookmark(url=OWL, title="A", notes="Note", added=NOVEMBER)]


def test_linkdings_notes_and_archive():
    entry = (
        f'<DT><A HREF="{OWL}" TAGS="a,linkding:archived">A</A>\n<DD>Its[linkding-notes]Mine[/linkding-notes]'
    )
    [page] = read(netscape(entry))
    assert (page.description, page.notes, page.tags, page.archived) == ("Its", "Mine", ["a"], True)


def test_safaris_reading_list_is_unread():
    body = f'<DT><H3 id="com.apple.ReadingList">Liste</H3><DL><p><DT><A HREF="{OWL}">A</A></DL><p>'
    assert read(netscape(body))[0].unread


@pytest.mark.parametrize(
    "end", ['<DT><A HREF="https://bir', f'<DT><A HREF="{OWL}2">Tit', "</A>\n<DD>Half a no"]
)
def test_an_entry_that_is_cut_off_is_skipped_and_reported(end):
    reading = Reading()
    start = netscape(f'<DT><A HREF="{OWL}">A</A>').removesuffix("</DL><p>\n")
    pages = read(start + (end if end.startswith("<DT") else f'<DT><A HREF="{OWL}2">B{end}'), reading)
    assert [page.url for page in pages] == [OWL]
    assert [remark.reason for remark in reading.skipped.all()] == [CUT_OFF]
    assert "ends before" in reading.warnings.all()[0].reason


def test_folders_may_be_as_deep_as_the_limit_and_no_deeper():
    def nested(depth):
        return netscape("<DT><H3>F</H3><DL><p>" * depth + f'<DT><A HREF="{OWL}">A</A>' + "</DL><p>" * depth)

    assert len(read(nested(100))[0].folders[0]) == 100
    with pytest.raises(TooLargeError, match="100 levels"):
        read(nested(101))


@pytest.mark.parametrize(
    ("encoding", "title"),
    [("utf-8-sig", "Совы"), ("utf-16", "올빼미"), ("koi8-r", "Совы"), ("shift_jis", "ふくろう")],
)
def test_encodings(encoding, title):
    file = netscape(f'<META CHARSET="{encoding.removesuffix("-sig")}">\n<DT><A HREF="{OWL}">{title}</A>')
    assert read(file.replace("\n", "\r\n").encode(encoding))[0].title == title


def test_read_later_lists_in_html():
    file = f"""<html><title>Instapaper: Export</title>
    <h1>Unread</h1><ol><li><a href="{OWL}">a<b> &amp; c</a></ol>
    <h1>Archive</h1><ol><li><a href="{OWL}2" time_added="1700000000" tags="x,y z">B</a></li></ol>
    <h1>Birds</h1><ol><li><a href="{OWL}3">C</a></ol>"""
    assert read(file) == [
        Bookmark(url=OWL, title="a<b> & c", unread=True),
        Bookmark(url=f"{OWL}2", title="B", tags=["x", "y z"], added=NOVEMBER, archived=True),
        Bookmark(url=f"{OWL}3", title="C", folders=[("Birds",)]),
    ]


def test_posts_in_xml():
    file = f"""<?xml version="1.0"?><posts user="u">
    <post href="{OWL}" description="A &amp; B" extended="One\nTwo" tag="x y" time="{NOVEMBER}"
        toread="yes"/></posts>"""
    assert read(file) == [
        Bookmark(url=OWL, title="A & B", notes="One\nTwo", tags=["x", "y"], added=NOVEMBER, unread=True)
    ]


@pytest.mark.parametrize(
    "file",
    [
        f'<!doctype html><html><body><dl><dt><a href="{OWL}">An ordinary page</a></dl>',
        f"Dear friend,\nhave a look at {OWL} some time.\nYours,\nme\n",
        "name,address\nAda,12 High Street\n",
        '{"version": 3}',
        b"\x89PNG\r\n\x1a\n" + bytes(range(256)),
    ],
)
def test_a_file_that_is_no_export_is_told_what_is_read(file):
    with pytest.raises(KinmarkError, match=r"not an export.*Pinboard.*CSV"):
        read(file)


@pytest.mark.parametrize("size", [1, 7, 60])
def test_where_the_file_is_cut_into_pieces_makes_no_difference(monkeypatch, size):
    file = netscape(
        """<DT>
        <H3>Owls</H3>
        <DL><p>
        <DT><A
          HREF="javascript:write('<hr><hr>')" TAGS="a">One</A>
        <DD>A <dl> in a note
        of two lines
        </DL><p>
        <DT><A HREF="https://example.org/">Two</A>"""
    )
    whole = read(file)
    monkeypatch.setattr("companion.formats.exports.netscape._PIECE_CHARACTERS", size)
    assert read(file) == whole
    assert [(page.title, page.folders) for page in whole] == [("One", [("Owls",)]), ("Two", [])]
