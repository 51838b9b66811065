"""Finds the table in a CSV file as a spreadsheet saves it: its separator, its header and its rows."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from companion import limits
from companion.formats.exports.values import looks_like_address

SEPARATORS = ",;\t|"
SAMPLE_LINES = 200
COLUMNS = {
    "url": "url link href uri address weblink webaddress website pageurl sourceurl originalurl adresse lien"
    " enlace 주소 링크 ссылка 网址",
    "title": "title name pagetitle titel titre titulo 제목 название 标题 タイトル",
    "description": "description excerpt summary abstract abstractnote beschreibung descripcion 설명",
    "notes": "notes note comments comment extended selection annotations highlights memo notizen notas 메모",
    "tags": "tags tag labels label keywords documenttags manualtags schlagworter etiquettes etiquetas 태그",
    "folders": "folders folder collection category folderpath list ordner dossier carpeta 폴더",
    "added": "added dateadded timeadded adddate addedon addedat created createdat creationdate datecreated"
    " saved savedat saveddate datesaved timestamp date time datum fecha 날짜",
    "text": "text content",
    "status": "status state",
    "unread": "unread toread",
    "read": "read",
    "archived": "archived isarchived",
    "starred": "favorite favourite favorited starred",
}
"""Each field with the headings that name it, best first, as `heading_key` spells them."""
_UNIT = re.compile(r"\([^()]*\)|\[[^\[\]]*]")


class Row(NamedTuple):
    line: int
    cells: list[str]
    damaged: bool = False
    """A quotation mark opens a cell, and none closes it."""
    salvaged: bool = False
    """It follows such a mark, and so may be a row or only a line of that cell."""


class Table(NamedTuple):
    separator: str
    header: list[str]
    """Empty strings, where the file has no header."""
    first_line: int
    columns: dict[str, list[int]]
    """The columns that hold each field, best first."""


def heading_key(heading: str) -> str:
    """`Date Added (UTC)` as `dateadded`."""
    bare = _UNIT.sub("", unicodedata.normalize("NFKD", heading[:100])).casefold()
    return unicodedata.normalize("NFC", "".join(filter(str.isalnum, bare)))


def rows(lines: Iterable[str], separator: str) -> Iterator[Row]:
    """The rows that hold anything. A stray quotation mark spoils its own line only."""
    csv.field_size_limit(limits.IMPORT_BYTES)
    taken: list[str] = []

    def taking() -> Iterator[str]:
        for line in lines:
            taken.append(line)
            yield line

    reader = csv.reader(taking(), delimiter=separator, skipinitialspace=True, strict=True)
    while True:
        taken.clear()
        number = reader.line_num + 1
        try:
            found = [Row(number, next(reader))]
        except StopIteration:
            return
        except csv.Error:
            found = [_lenient_row(number + offset, line, separator) for offset, line in enumerate(taken)]
        for row in found:
            row.cells[:] = map(str.strip, row.cells)
            if any(row.cells):
                yield row


def find_table(head: str) -> Table | None:
    """Of the separators that give a column of addresses, the one under which most is understood."""
    samples = {each: list(islice(rows(io.StringIO(head), each), SAMPLE_LINES)) for each in SEPARATORS}
    tables = [table for each, sample in samples.items() if (table := _named(each, sample))]
    tables = tables or [table for each, sample in samples.items() if (table := _unnamed(each, sample))]
    return max(tables, key=lambda table: (len(table.columns), len(table.header)), default=None)


def _lenient_row(number: int, line: str, separator: str) -> Row:
    cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    return Row(number, cells, damaged=line.count('"') % 2 == 1, salvaged=True)


def _columns(header: list[str]) -> dict[str, list[int]]:
    keys = list(map(heading_key, header))
    found = {
        field: [column for name in names.split() for column, key in enumerate(keys) if key == name]
        for field, names in COLUMNS.items()
    }
    return {field: columns for field, columns in found.items() if columns}


def _addresses(sample: list[Row], column: int) -> int:
    return sum(column < len(row.cells) and looks_like_address(row.cells[column]) for row in sample)


def _named(separator: str, sample: list[Row]) -> Table | None:
    """A table whose header names its column of addresses. Titles may stand above it."""
    tables: list[Table] = []
    for index, row in enumerate(sample):
        if any("://" in cell for cell in row.cells) and tables:
            break
        columns, below = _columns(row.cells), sample[index + 1 :]
        columns["url"] = [
            column for column in columns.get("url", []) if not below or _addresses(below, column)
        ]
        if columns["url"] and not any("://" in cell for cell in row.cells):
            tables.append(Table(separator, row.cells, row.line + 1, columns))
    return max(tables, key=lambda table: len(table.columns), default=None)


def _unnamed(separator: str, sample: list[Row]) -> Table | None:
    """A table whose column of addresses shows itself only by what it holds."""
    width = max((len(row.cells) for row in sample), default=0)
    full = [row for row in sample if len(row.cells) == width]
    if not 2 <= width <= SAMPLE_LINES or 5 * len(full) < 3 * len(sample):
        return None
    address = max(range(width), key=lambda column: sum("://" in row.cells[column] for row in full))
    body = [row for row in full if looks_like_address(row.cells[address])]
    if 2 * len(body) < len(full) or not any("://" in row.cells[address] for row in body):
        return None
    if full[0] is not body[0]:
        header = full[full.index(body[0]) - 1].cells
        return Table(separator, header, body[0].line, _columns(header) | {"url": [address]})
    # Addresses hold commas too, and a line may give a title after its address.
    others = [cell for row in body for cell in row.cells[:address] + row.cells[address + 1 :]]
    titled = separator == "\t" or address > 0 or any(" " in cell or cell.istitle() for cell in others)
    if not titled or separator == "|" or any(" " in row.cells[address] for row in body):
        return None
    rest = [column for column in range(width) if column != address]
    return Table(
        separator, [""] * width, body[0].line, {"url": [address], "title": rest[:1], "notes": rest[1:]}
    )
