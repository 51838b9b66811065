"""CSV: Pocket's, Raindrop's, Instapaper's, Diigo's, Wallabag's, our own, and any with an address column."""

from collections.abc import Iterator
from dataclasses import dataclass

from companion.errors import KinmarkError
from companion.formats.exports import dates, tables, values
from companion.formats.exports.link_lists import file_under
from companion.formats.exports.source import CUT_OFF, FENCE, HEAD_CHARACTERS, Export, Source
from companion.formats.exports.tables import Row, Table
from companion.formats.page import article_text
from companion.formats.writers import CSV_COLUMNS, without_formula_guards
from store.records import Bookmark


@dataclass(frozen=True)
class _Dialect:
    name: str
    signs: str = ""
    """Headings that its files all have."""
    tag_separator: str | None = None
    no_tag: str = ""
    no_folder: str = ""
    day_first: bool | None = None


_KINMARK = _Dialect("Kinmark CSV", " ".join(CSV_COLUMNS), tag_separator=",")
_INSTAPAPER = _Dialect("Instapaper CSV", "selection folder")
_WALLABAG = _Dialect("Wallabag CSV", "content mimetype creationdate", tag_separator=",", day_first=True)
_OTHER = _Dialect("CSV")
_DIALECTS = (
    _KINMARK,
    _Dialect("Pocket CSV", "timeadded status", tag_separator="|"),
    _Dialect("Raindrop CSV", "excerpt folder cover", tag_separator=",", no_folder="Unsorted"),
    _Dialect("Diigo CSV", "comments annotations createdat", tag_separator=",", no_tag="no_tag"),
    _INSTAPAPER,
    _WALLABAG,
    _OTHER,
)


def read(source: Source) -> Export | None:
    table = None if source.head.startswith("<") else tables.find_table(source.lines().read(HEAD_CHARACTERS))
    if table is None:
        return None
    headings = set(map(tables.heading_key, table.header))
    if not headings.isdisjoint({"password", "loginpassword"}):
        raise KinmarkError("It is a list of passwords, which must not get into a library of bookmarks.")
    dialect = next(each for each in _DIALECTS if headings.issuperset(each.signs.split()))
    sheet = _Sheet(source, table, dialect)
    return Export(dialect.name, sheet.size, sheet.pages())


class _Sheet:
    """Goes through the rows twice: how dates and tags are written shows only in a whole column."""

    def __init__(self, source: Source, table: Table, dialect: _Dialect) -> None:
        self._source, self._table, self._dialect = source, table, dialect
        self.size = 0
        self._short_rows = 0
        self._last_line = 0
        separators: set[str] = set()
        orders: set[bool | None] = set()
        ambiguous: Row | None = None
        for row in self._rows():
            self.size += 1
            self._short_rows += len(row.cells) < len(table.header)
            self._last_line = row.line
            separators.update(each for each in ",;|" if each in self._cell(row, "tags"))
            orders.add(dates.day_comes_first(self._cell(row, "added")))
            ambiguous = ambiguous or (row if dates.is_ambiguous(self._cell(row, "added")) else None)
        self._tag_separator = dialect.tag_separator or min(separators, default=",")
        self._day_first = self._settle_order(orders - {None}, ambiguous)

    def pages(self) -> Iterator[Bookmark]:
        reading = self._source.reading
        for row in self._rows():
            try:
                yield self._bookmark(row)
            except KinmarkError as error:
                reading.skipped.add(str(error), f"line {row.line}: {', '.join(row.cells)[:100]}")
        if self._dialect is _OTHER:
            used = {column for columns in self._table.columns.values() for column in columns}
            for column, heading in enumerate(self._table.header):
                if heading and column not in used:
                    reading.warnings.add("A column that Kinmark has no place for was left out.", heading)

    def _rows(self) -> Iterator[Row]:
        table = self._table
        for row in tables.rows(self._source.lines(), table.separator):
            if row.line >= table.first_line and row.cells not in (table.header, [FENCE]):
                # Where there is only the one column, a separator is part of the address.
                yield row if len(table.header) > 1 else row._replace(cells=[table.separator.join(row.cells)])

    def _settle_order(self, shown: set[bool | None], ambiguous: Row | None) -> bool:
        if self._source.reading.date_order:
            return self._source.reading.date_order == "day-first"
        if len(shown) == 1:
            return bool(shown.pop())
        if ambiguous and self._dialect.day_first is None:
            raise KinmarkError(
                f"The date {self._cell(ambiguous, 'added')[:20]} on line {ambiguous.line} may have its day "
                "or its month first; say which with `--dates day-first` or `--dates month-first`, "
                "or write dates as 2024-12-31."
            )
        return bool(self._dialect.day_first)

    def _cells(self, row: Row, field: str) -> list[str]:
        columns = self._table.columns.get(field, ())
        cells = [row.cells[column] for column in columns if column < len(row.cells) and row.cells[column]]
        return list(map(without_formula_guards, cells)) if self._dialect is _KINMARK else cells

    def _cell(self, row: Row, field: str) -> str:
        return next(iter(self._cells(row, field)), "")

    def _check(self, row: Row) -> None:
        width = len(self._table.header)
        # People leave out a row's empty last cells; the services never do.
        cut_short = self._short_rows == 1 and row.line == self._last_line and self._dialect is not _OTHER
        if row.damaged or (len(row.cells) < width and (row.salvaged or cut_short)):
            raise KinmarkError(CUT_OFF)
        if any(row.cells[width:]):
            raise KinmarkError("Its row has more cells than the header; a separator in a cell needs quotes.")

    def _bookmark(self, row: Row) -> Bookmark:
        self._check(row)
        status = self._cell(row, "status").lower()
        text, read = self._cell(row, "text"), self._cell(row, "read")
        page = Bookmark(
            url=self._cell(row, "url").lstrip("\ufeff\u200b"),
            title=self._cell(row, "title"),
            description=values.paragraphs(self._cells(row, "description")),
            notes=values.paragraphs(self._cells(row, "notes")),
            tags=[tag for cell in self._cells(row, "tags") for tag in self._tags(cell)],
            folders=values.starred(self._cell(row, "starred")),
            added=self._source.reading.date(self._cell(row, "added"), day_first=self._day_first),
            text=article_text(text) if self._dialect is _WALLABAG else text,
            unread=status == "unread"
            or values.flag(self._cell(row, "unread"))
            or bool(read and not values.flag(read)),
            archived=status in ("archive", "archived") or values.flag(self._cell(row, "archived")),
        )
        folder = self._cell(row, "folders")
        if self._dialect is _INSTAPAPER:
            return file_under(page, folder)
        if folder != self._dialect.no_folder:
            page.folders[:0] = values.folders(values.listed(folder))
        return page

    def _tags(self, cell: str) -> list[str]:
        return [] if cell == self._dialect.no_tag else values.tags(values.listed(cell), self._tag_separator)
