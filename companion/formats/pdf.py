"""Reads a PDF: its text, its title and the paper that it is."""

import re
import threading
from contextlib import closing
from typing import Any

from companion import limits
from companion.errors import KinmarkError, TooLargeError
from companion.formats.page import LONGEST_TEXT, PageContent
from companion.methods.addresses import paper_named

# A paper's figures often take it past the limit for a page, which its text never nears.
LARGEST = 50 * limits.MEGABYTE
MOST_PAGES = 2000

_PDFIUM = threading.Lock()  # pdfium is not thread-safe, even across documents
_ARXIV_STAMP = re.compile(r"arXiv:\S+v\d+(?= +\[)")
# What a word processor or TeX leaves where the author gave no title.
_NO_TITLE = re.compile(r"untitled\b.*|microsoft \w+ - .*|.*\.(?:pdf|docx?|dvi|tex|indd|ps|pptx?|odt)", re.I)
_BROKEN_WORD = re.compile("[\x02\ufffe](?:\r?\n)?")  # pdfium's marks for a hyphen at a line's end
_WRAPPED_LINE = re.compile(r"(?<=[^.!?:\n])\n(?=[a-zà-ÿ])")


def is_pdf(data: bytes) -> bool:
    return data[:1024].lstrip().startswith(b"%PDF-")


def check_size(size: int) -> None:
    if size > LARGEST:
        raise TooLargeError(f"The PDF is larger than the limit of {LARGEST // limits.MEGABYTE} MB.")


def read_pdf(data: bytes) -> PageContent:
    """A scan with no text layer gives no text."""
    check_size(len(data))
    if not is_pdf(data):
        raise KinmarkError("The file is not a PDF.")
    import pypdfium2

    try:
        with _PDFIUM, closing(pypdfium2.PdfDocument(data)) as document:
            title = document.get_metadata_value("Title").strip()
            subject = document.get_metadata_value("Subject").strip()
            pages = _page_texts(document)
    except (pypdfium2.PdfiumError, UnicodeDecodeError) as error:
        cause = "needs a password" if "password" in str(error) else "is damaged"
        raise KinmarkError(f"The PDF {cause}, so its text cannot be read.") from None
    # A DOI in the text may be one that it cites; arXiv's stamp and the publisher's subject line are its own.
    stamp = _ARXIV_STAMP.search(pages[0]) if pages else None
    paper = paper_named(stamp[0]) if stamp else paper_named(subject)
    text = _BROKEN_WORD.sub("", "\n".join(pages)).replace("\r\n", "\n")
    return PageContent(
        title="" if _NO_TITLE.fullmatch(title) else title,
        description=subject,
        text=_WRAPPED_LINE.sub(" ", text).strip()[:LONGEST_TEXT],
        papers=[paper] if paper else [],
    )


def _page_texts(document: Any) -> list[str]:
    texts: list[str] = []
    length = 0
    for number in range(min(len(document), MOST_PAGES)):
        with closing(document[number]) as page, closing(page.get_textpage()) as text_page:
            texts.append(text_page.get_text_range())
        length += len(texts[-1])
        if length > LONGEST_TEXT:
            break
    return texts
