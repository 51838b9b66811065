import gzip
import json
import tracemalloc
import zipfile

import lz4.block
import pytest

from companion import limits
from companion.errors import KinmarkError, TooLargeError
from companion.formats.exports.source import Reading
from store.records import Bookmark
from tests.support.exports import NOVEMBER, as_bytes, pdf, read, zipped

OWL = "https://birds.example/owl"
CONTAINER = {"type": "text/x-moz-place-container"}
FIREFOX_LINK = {
    "uri": OWL,
    "title": "Owl",
    "dateAdded": 1700000000000000,
    "tags": "a,b c",
    "annos": [{"name": "bookmarkProperties/description", "value": "Mine"}],
}
FIREFOX = CONTAINER | {
    "children": [
        {"root": "toolbarFolder", "title": "toolbar", "children": [FIREFOX_LINK]},
        {"root": "tagsFolder", "title": "Tags", "children": [{"title": "old", "children": [{"uri": OWL}]}]},
    ]
}
CHROME_LINK = {"url": OWL, "name": "Owl", "date_added": "13344473600000000"}
OMNIVORE = {
    "url": OWL,
    "title": "Owl",
    "slug": "owl",
    "labels": ["a"],
    "savedAt": NOVEMBER,
    "state": "Active",
}
EXPORTS = {
    "Chrome": (
        {"roots": {"other": {"name": "Other", "children": [{"name": "F", "children": [CHROME_LINK]}]}}},
        {"folders": [("F",)]},
    ),
    "Firefox": (FIREFOX, {"tags": ["a", "b c", "old"], "notes": "Mine", "folders": [("Bookmarks Toolbar",)]}),
    "Pinboard": (
        [
            {
                "href": OWL,
                "description": "Owl",
                "extended": "Mine",
                "time": NOVEMBER,
                "tags": "a b",
                "toread": "yes",
            }
        ],
        {"notes": "Mine", "tags": ["a", "b"], "unread": True},
    ),
    "Delicious": (
        [{"url": OWL, "title": "Owl", "description": "Mine", "created": "1700000000", "tags": ["a", ""]}],
        {"notes": "Mine", "tags": ["a"]},
    ),
    "Wallabag": (
        [
            {
                "url": OWL,
                "title": "Owl",
                "created_at": "2023-11-14T23:13:20+0100",
                "is_archived": 1,
                "is_starred": True,
                "content": "<p>It <b>hunt</b>s\nmice.</p><script>x()</script><ul><li>Barn<li>Snowy</ul>",
                "annotations": [{"quote": "mice", "text": "and voles"}],
            }
        ],
        {
            "text": "It hunts mice.\nBarn\nSnowy",
            "notes": "mice\nand voles",
            "archived": True,
            "folders": [("Starred",)],
        },
    ),
    "Omnivore": ([OMNIVORE], {"tags": ["a"], "unread": True}),
    "Linkwarden": (
        {
            "collections": [
                {"id": 1, "name": "Up", "parentId": 2},
                {
                    "id": 2,
                    "name": "Down",
                    "parentId": 1,
                    "links": [
                        {
                            "url": OWL,
                            "name": "Owl",
                            "createdAt": NOVEMBER,
                            "tags": [{"name": "a"}],
                            "textContent": "T",
                        }
                    ],
                },
            ]
        },
        {"tags": ["a"], "text": "T", "folders": [("Up", "Down")]},
    ),
    "Karakeep": (
        {
            "bookmarks": [
                {"content": {"type": "text", "text": "A note"}},
                {
                    "content": {"type": "link", "url": OWL},
                    "title": "Owl",
                    "createdAt": 1700000000,
                    "lists": ["x"],
                    "note": "Mine",
                    "archived": True,
                },
            ],
            "lists": [{"id": "x", "name": "F", "parentId": None}],
        },
        {"notes": "Mine", "archived": True, "folders": [("F",)]},
    ),
    "a list of our own records": (
        [{"url": OWL, "title": "Owl", "added": 1700000000, "tags": "a, b", "folders": ["F/G"]}],
        {"tags": ["a", "b"], "folders": [("F", "G")]},
    ),
}


@pytest.mark.parametrize(("document", "rest"), EXPORTS.values(), ids=EXPORTS)
def test_each_services_json(document, rest):
    expected = [Bookmark(url=OWL, title="Owl", added=NOVEMBER, **rest)]
    assert read(document) == read(json.dumps(document, indent=2).encode("utf-16")) == expected


def test_compressed_files():
    plain = as_bytes(FIREFOX)
    assert read(b"mozLz40\0" + lz4.block.compress(plain)) == read(gzip.compress(plain)) == read(plain)


def test_a_bad_line_costs_only_itself():
    reading = Reading()
    lines = [
        '{"url": "https://a.example/", "tit',
        f'{{"url": "{OWL}", "colour": 1}}',
        '{"url": "x:y", "title": []}',
    ]
    assert read("\n".join(["```json", "// mine", *lines, "", "```"]), reading) == [Bookmark(url=OWL)]
    assert [remark.examples[0][:7] for remark in reading.skipped.all()] == ["line 3:", "line 5:"]
    assert reading.warnings.all()[0].examples == ["colour"]


@pytest.mark.parametrize(
    ("file", "cause"),
    [(f'[{{"href": "{OWL}"}}, {{"hr', "cut short.*line 1"), ('{"a":' * 100_000, "deeper")],
    ids=["cut", "deep"],
)
def test_a_document_that_cannot_be_read_says_why(file, cause):
    with pytest.raises(KinmarkError, match=cause):
        read(file)


def test_omnivores_zip_brings_text_and_highlights():
    article, paper = read(
        zipped(
            {
                "x/metadata_0_to_2.json": [OMNIVORE, OMNIVORE | {"url": f"{OWL}.pdf", "slug": "paper"}],
                "x/content/owl.html": "<p>Chouette effraie, déjà vue</p>",
                "x/content/paper.pdf": pdf("On owls."),
                "x/highlights/owl.md": "> effraie",
            }
        )
    )
    assert (article.text, article.notes, paper.text) == (
        "Chouette effraie, déjà vue",
        "> effraie",
        "On owls.",
    )


def test_pockets_zip_brings_its_highlights_and_leaves_other_files_out():
    reading = Reading()
    members = {
        "annotations/part_000000.json": [{"url": OWL, "highlights": [{"quote": "Silent wings"}]}],
        "part_000000.csv": f"title,url,time_added,tags,status\nOwl,{OWL},1700000000,a|b,archive\n",
        "Passwords.csv": f"Title,URL,Username,Password,Notes\nBank,{OWL},me,hunter2,PIN 1234\n",
        "__MACOSX/._part_000000.csv": b"\0\5",
    }
    listed, highlighted = read(zipped(members), reading)
    assert (listed.tags, listed.archived, highlighted.notes) == (["a", "b"], True, "Silent wings")
    assert ["passwords" in remark.examples[0] for remark in reading.warnings.all()] == [True]


def _understated(archive):
    """The zip, claiming that its member unpacks to ten bytes."""
    at = archive.rindex(b"PK\x01\x02") + 24
    return archive[:at] + (10).to_bytes(4, "little") + archive[at + 4 :]


@pytest.mark.parametrize(
    ("pack", "error"),
    [
        (lambda data: zipped({"a.csv": data}), TooLargeError),
        (lambda data: zipped({f"{n}.csv": data[: limits.MEGABYTE // 2] for n in range(3)}), TooLargeError),
        (lambda data: b"mozLz40\0" + lz4.block.compress(data), TooLargeError),
        (gzip.compress, TooLargeError),
        (lambda data: _understated(zipped({"a.csv": data})), KinmarkError),
        (lambda data: _understated(zipped({"a.csv": data}, zipfile.ZIP_BZIP2)), KinmarkError),
    ],
)
def test_nothing_is_unpacked_past_the_limit(monkeypatch, pack, error):
    monkeypatch.setattr(limits, "IMPORT_BYTES", limits.MEGABYTE)
    packed = pack(b" " * 20 * limits.MEGABYTE)
    tracemalloc.start()
    try:
        with pytest.raises(error):
            read(packed)
        assert tracemalloc.get_traced_memory()[1] < 2 * limits.MEGABYTE
    finally:
        tracemalloc.stop()
