"""Tracks calls for papers: their deadlines, the user's corrections, and changes on their pages."""

from companion.library.deadlines.calendars import calendar_of
from companion.library.deadlines.records import check_call, corrected_examples, exported_calls, import_calls
from companion.library.deadlines.tracking import track

__all__ = ["calendar_of", "check_call", "corrected_examples", "exported_calls", "import_calls", "track"]
