"""Model-written calls for papers, about conferences that do not exist."""

from companion.library.calls import text_read
from companion.methods.cfp.extractor import extract
from companion.methods.cfp.model import shipped

PLAIN = """CALL FOR PAPERS

4th International Conference on Forest Ecology and
Remote Networks (FERN 2027)
5-7 July 2027, Graz, Austria
https://fern2027.example.org/

Topics of interest include:
- Canopy sensing
- Soil networks
- Fire warning

IMPORTANT DATES
Abstract submission: 22 February 2027
Paper submission: 1 March 2027, 23:59 AoE
Notification: 20 April 2027
Camera-ready: 10 May 2027

PROGRAM COMMITTEE
Ada Example, University of Examples, Lyon, France
Jan van Sample (Sample Labs)

Send questions to chairs@example.org.
"""


def read_call(page, **options):
    return extract(text_read(html=page) if page.startswith("<") else page, shipped(), **options)


def with_dates(markup):
    """The call whose schedule is `markup`."""
    return read_call(f"<h1>FERN 2027: call for papers</h1><h2>Important dates</h2>{markup}")


def stages(call):
    return call.paper_deadline, call.notification, call.camera_ready


def paper_of(call):
    return next(each for each in call.deadlines if each.kind == "paper" and each.date == call.paper_deadline)
