"""Reads a call for papers. Nothing is stored."""

from flask import request

from companion.errors import KinmarkError
from companion.formats import pdf
from companion.library import calls
from companion.methods.cfp.call import Call, Method
from companion.web.endpoints import Api, Model, library

api = Api("calls")


class CallOptions(Model):
    url: str | None = None
    """The page's address, which may give its year and its site."""
    method: Method | None = None
    """One HMM's own labelling, in place of the full extractor."""


class CallSource(CallOptions):
    html: str | None = None
    text: str | None = None


@api.operation("POST", "cfp/extract")
def extract_call(body: CallSource) -> Call:
    """The conference and deadlines that a page or a text states."""
    if body.html is None and body.text is None:
        raise KinmarkError("Give the call as `html` or as `text`.")
    return calls.extract(library(), html=body.html, text=body.text, url=body.url, method=body.method)


@api.operation("POST", "cfp/extract-file")
def extract_call_from_file(query: CallOptions) -> Call:
    """The same for a web page, a text, a mail (.eml) or a PDF, whose bytes are the request's body."""
    text = calls.text_of_file(request.stream.read(pdf.LARGEST + 1))
    return calls.extract(library(), text=text, url=query.url, method=query.method)
