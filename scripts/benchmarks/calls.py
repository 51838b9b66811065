"""Reading a call: the time for a typical page, and how it grows up to the page limit."""

import time
from statistics import median

from companion.library.calls import text_read
from companion.limits import PAGE_BYTES
from companion.methods.cfp.extractor import extract
from companion.methods.cfp.model import shipped
from evaluation.common import print_table

_HEAD = """<title>FERN 2027</title><h1>4th Conference on Forest Ecology and Remote Networks (FERN 2027)</h1>
<p>5-7 July 2027, Graz, Austria</p>"""
_PROSE = """<p>We invite original papers on sensing, modelling and protecting forests. Submissions are
reviewed by at least three members of the committee, and must not be under review elsewhere. Accepted
papers appear in the proceedings of FERN 2027, and one author of each must present it in person.</p>"""
_DATES = """<h2>Important dates</h2><table><tr><td>Paper submission<td><s>1 March</s> 15 March 2027, 23:59 AoE
<tr><td>Notification<td>20 April 2027<tr><td>Camera-ready<td>10 May 2027</table>"""
_MEMBER = "<li>Ada Example, University of Examples, Lyon, France</li>"
_BODY = _PROSE * 20 + _DATES + f"<h2>Committee</h2><ul>{_MEMBER * 40}</ul>"


def report() -> None:
    """The typical page has 1,300 words. Longer ones repeat it, so they are as dense in dates and places."""
    _seconds(_HEAD + _BODY)
    rows, typical = [], 0.0
    for repeats, runs in (1, 21), (10, 5), (100, 1), ((PAGE_BYTES - len(_HEAD)) // len(_BODY), 1):
        page = _HEAD + _BODY * repeats
        seconds = median(_seconds(page) for _ in range(runs))
        typical = typical or seconds / len(page)
        rows.append(
            [f"{len(page) // 1024:,}", f"{1000 * seconds:,.0f}", f"{seconds / len(page) / typical:.2f}"]
        )
    print_table("Reading a call", ["HTML, KB", "CPU, ms", "Time per byte, against the first"], rows)


def _seconds(html: str) -> float:
    began = time.process_time()
    extract(text_read(html=html), shipped())
    return time.process_time() - began
