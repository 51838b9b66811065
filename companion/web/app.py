"""Puts the companion's web application together."""

import json
from typing import Any

from apiflask import APIFlask
from flask import request
from flask.json.provider import DefaultJSONProvider
from werkzeug.exceptions import BadRequest
from werkzeug.routing import IntegerConverter, Map

from companion import __version__, access, limits
from companion.errors import TooLargeError
from companion.library.core import Library
from companion.web import errors, guard, site
from companion.web.api import (
    bookmarks,
    calls,
    deadlines,
    fetching,
    keywords,
    labels,
    organise,
    search,
    system,
    tagging,
    transfer,
)
from companion.web.endpoints import LARGEST_ID

APIS = (bookmarks, labels, search, tagging, keywords, organise, calls, deadlines, transfer, fetching, system)
# A page at the limit may come as both HTML and text, with its characters escaped.
LARGEST_JSON = 6 * limits.PAGE_BYTES


def create_app(library: Library) -> APIFlask:
    app = APIFlask(
        __name__,
        title="Kinmark",
        version=__version__,
        spec_path="/api/v1/openapi.json",
        docs_path=None,
        static_folder=None,  # type: ignore[arg-type]  # Flask allows it; APIFlask's annotation does not
    )
    app.config.update(
        OPENAPI_VERSION="3.1.0",
        AUTO_SERVERS=False,
        SECURITY_SCHEMES={"token": {"type": "http", "scheme": "bearer"}},
        MAX_CONTENT_LENGTH=limits.IMPORT_BYTES + limits.MEGABYTE,
    )
    app.json = _Json(app)
    app.url_map.converters["id"] = _IdConverter
    app.extensions["library"] = library
    guard.install(app, access.api_token(library.home))
    errors.install(app)
    app.before_request(_refuse_oversized_json)
    app.spec_processor(_require_token)
    for module in APIS:
        app.register_blueprint(module.api)
    app.register_blueprint(deadlines.feed)
    app.register_blueprint(site.blueprint)
    return app


def _require_token(spec: Any) -> Any:
    return spec | {"security": [{"token": []}]}


def _refuse_oversized_json() -> None:
    if request.is_json and (request.content_length or 0) > LARGEST_JSON:
        raise TooLargeError(
            f"The request is too large: a page may have {limits.PAGE_BYTES // limits.MEGABYTE} MB."
        )


class _IdConverter(IntegerConverter):
    def __init__(self, url_map: Map) -> None:
        super().__init__(url_map, min=1, max=LARGEST_ID)


class _Json(DefaultJSONProvider):
    def loads(self, s: str | bytes, **kwargs: Any) -> Any:
        try:
            value = json.loads(s)
            # A script that cuts a page's text short can leave half an emoji, which is not Unicode.
            if isinstance(s, bytes) and (b"\\ud" in s or b"\\uD" in s):
                value = json.loads(json.dumps(value, ensure_ascii=False).encode(errors="replace"))
        except (ValueError, RecursionError) as error:
            raise BadRequest(f"The body is not valid JSON: {error}.") from None
        return value
