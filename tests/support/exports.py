"""Small exports and PDFs, made for the tests."""

import io
import json
import zipfile

from companion.formats.exports import read_export
from companion.formats.exports.source import Reading
from companion.library.tidying import tidy

NOVEMBER = "2023-11-14T22:13:20Z"
"""1700000000 seconds."""


def as_bytes(content):
    if isinstance(content, bytes):
        return content
    return (content if isinstance(content, str) else json.dumps(content)).encode()


def read(content, reading=None):
    """The tidy pages of a file, given as bytes, as text or as what its JSON holds."""
    return [tidy(page) for page in read_export(as_bytes(content), reading or Reading()).pages]


def netscape(body):
    return f"<!DOCTYPE NETSCAPE-Bookmark-file-1>\n<H1>Bookmarks</H1>\n<DL><p>\n{body}\n</DL><p>\n"


def zipped(members, compression=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", compression) as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), as_bytes(content), compression)
    return file.getvalue()


def pdf(*lines, title=""):
    """One page with these lines of ASCII."""
    drawing = "BT /F1 12 Tf 14 TL 72 720 Td " + " ".join(f"({line}) '" for line in lines) + " ET"
    objects = [
        "<< /Type /Catalog /Pages 2 0 R >>",
        "<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
        "<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Contents 4 0 R /Resources"
        " << /Font << /F1 << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >> >> >>",
        f"<< /Length {len(drawing)} >>\nstream\n{drawing}\nendstream",
        f"<< /Title ({title}) >>",
    ]
    file, offsets = "%PDF-1.4\n", []
    for number, body in enumerate(objects, 1):
        offsets.append(f"{len(file):010} 00000 n \n")
        file += f"{number} 0 obj\n{body}\nendobj\n"
    trailer = f"trailer\n<< /Size 6 /Root 1 0 R /Info 5 0 R >>\nstartxref\n{len(file)}\n%%EOF\n"
    return f"{file}xref\n0 6\n0000000000 65535 f \n{''.join(offsets)}{trailer}".encode()
