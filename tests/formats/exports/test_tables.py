import pytest

from companion.errors import KinmarkError
from companion.formats.exports.dates import read_date
from companion.formats.exports.source import Reading
from store.records import Bookmark
from tests.support.exports import NOVEMBER, read

A, B = "https://birds.example/a", "https://birds.example/b"
CLEAN = f'Title,URL,Tags\n"Hibou, été",{A},"x, y"\nB,{B},\n'


@pytest.mark.parametrize(
    "file",
    [
        CLEAN,
        CLEAN.replace("\n", "\r"),
        CLEAN.encode("cp1252"),
        f"sep=;\r\nTitle;URL;Tags\r\nHibou, été;{A};x, y\r\n;;\r\nB;{B};\r\n".encode("utf-8-sig"),
        f"Title\tURL\tTags\nHibou, été\t{A}\tx|y\nB\t{B}".encode("utf-16"),
        f'My links,,\nSaved from,{A}/old,\n\n TITLE , Link (web) , Labels\n"Hibou, été", {A}, x;y\nB,{B},\n',
        f',Name,Where it is,Tags,Mood\n,"Hibou, été",{A},"[""x"",""y""]",good\n,B,{B},[],bad\n',
        f"```csv\n{CLEAN}```\n",
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(file):
    assert read(file) == [Bookmark(url=A, title="Hibou, été", tags=["x", "y"]), Bookmark(url=B, title="B")]


@pytest.mark.parametrize(
    ("file", "fields"),
    [
        (
            f'note,excerpt,url,folder,tags,cover,highlights,favorite\nMine,Its,{A},F / G,"a, b",,Hi,true',
            {
                "notes": "Mine\nHi",
                "description": "Its",
                "tags": ["a", "b"],
                "folders": [("F", "G"), ("Starred",)],
            },
        ),
        (f"URL,Title,Selection,Folder\n{A},,Hi,CI/CD", {"notes": "Hi", "folders": [("CI/CD",)]}),
        (
            f"URL,Title,Selection,Folder,Timestamp\n{A},,,Unread,1700000000",
            {"unread": True, "added": NOVEMBER},
        ),
        (
            f"url,tags,comments,annotations,created_at\n{A},no_tag,Mine,,2023-11-14 22:13:20",
            {"notes": "Mine", "added": NOVEMBER},
        ),
        (f'title,url,time_added,tags,status\n,{A},,"a, b|c",unread', {"tags": ["a, b", "c"], "unread": True}),
        (
            f"URL;Content;MIME Type;Creation date\n{A};<p>Hi</p>;text/html;01/02/2024 10:00:00",
            {"text": "Hi", "added": "2024-02-01T10:00:00Z"},
        ),
    ],
    ids=["Raindrop", "Instapaper's folder", "Instapaper", "Diigo", "Pocket", "Wallabag"],
)
def test_each_services_csv(file, fields):
    assert read(file) == [Bookmark(url=A, **fields)]


def test_a_table_with_no_header():
    assert read(f"{A},Barn owl\n{B},Tawny owl\n") == [
        Bookmark(url=A, title="Barn owl"),
        Bookmark(url=B, title="Tawny owl"),
    ]


def test_a_damaged_row_costs_only_itself():
    reading = Reading()
    file = f'url,title\n{A}1,"Never closed\n{A}2,"Said" she\n{A}3,Too,many\n{A}4,"Fine, this"\n'
    assert [(page.url[-1], page.title) for page in read(file, reading)] == [
        ("2", "Said she"),
        ("4", "Fine, this"),
    ]
    assert [remark.examples[0][:6] for remark in reading.skipped.all()] == ["line 2", "line 4"]


def test_the_order_of_day_and_month_comes_from_the_column_or_from_the_user():
    def first_date(other, order=None):
        return read(f"url,date\n{A},01/02/2024\n{B},{other}\n", Reading(order))[0].added[:10]

    assert first_date("13/02/2024") == first_date("", "day-first") == "2024-02-01"
    assert first_date("2/13/2024") == first_date("", "month-first") == "2024-01-02"
    with pytest.raises(KinmarkError, match=r"01/02/2024 on line 2.*--dates"):
        first_date("03/04/2024")


@pytest.mark.parametrize(
    "written",
    [
        *(1700000000, "1700000000123", 1700000000123456, "13344473600000000", 1700000000123456789),
        *(
            "1700000000.9",
            "1,700,000,000",
            "45244.92592593",
            "2023-11-14 22:13:20",
            "2023-11-15T07:13:20+09:00",
        ),
        *(
            "Tue, 14 Nov 2023 17:13:20 EST",
            "14.11.2023 22:13:20",
            "11/14/2023 10:13:20 PM",
            "2023/11/14 22:13:20",
        ),
        "14/Nov/2023:23:13:20 +0100",
    ],
)
def test_dates_in_every_unit_and_spelling(written):
    assert read_date(written) == NOVEMBER


@pytest.mark.parametrize(
    "written", ["soon", "2023", "March", "1.7E+09", "31/31/2023", "9" * 30, "5 May 2020 1:00 XYZ"]
)
def test_a_date_that_is_not_understood_is_reported_and_never_guessed(written):
    reading = Reading()
    assert read(f"url,added\n{A},{written}\n", reading) == [Bookmark(url=A)]
    assert reading.warnings.all()[0].examples == [written]


def test_a_list_of_addresses():
    file = f"# Mine\n{A},1\nbirds.example/b\n{A}2 | OneTab\n"
    file += f"- [Owl [barn]]({A}_(bird)): good\n3. Kite: <{A}3>\nTodo\n"
    assert [(page.url, page.title) for page in read(file)] == [
        (f"{A},1", ""),
        (B, ""),
        (f"{A}2", "OneTab"),
        (f"{A}_(bird)", "Owl [barn]"),
        (f"{A}3", "Kite"),
    ]


@pytest.mark.parametrize("header", ["", "URL\n"])
def test_commas_within_listed_addresses_part_nothing(header):
    maps = ["https://maps.example/@51.5,-0.1,12z", "https://maps.example/@37.5,127.0,9z"]
    assert [page.url for page in read(header + "\n".join(maps))] == maps


def test_a_file_cut_within_a_character_keeps_its_accents():
    file = f"url,title\n{A},Hibou d'été\n{B},Café".encode()[:-1]
    assert read(file)[0].title == "Hibou d'été"
