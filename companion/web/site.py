"""What needs no token: the library page's files, signing in to it, and the companion's proof of identity."""

import secrets
from pathlib import Path

from apiflask import APIBlueprint, HTTPError
from flask import Response, current_app, jsonify, request, send_from_directory

from companion import access, settings
from companion.web.endpoints import library

PAGE = Path(__file__).with_name("page")
# Windows takes these from its registry, where they are often wrong, and browsers then refuse the files.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".html": "text/html"}

blueprint = APIBlueprint("site", __name__, enable_openapi=False)


def sign_in_link(port: int) -> str:
    """A link that works once. The token itself would stay in the browser's history and the process list."""
    code = secrets.token_urlsafe(24)
    _unused_codes().add(code)
    return f"http://127.0.0.1:{port}/#sign-in={code}"


@blueprint.post("/sign-in")
def sign_in() -> Response:
    """Takes `{"code": …}` and gives `{"token": …}`."""
    body = request.get_json()
    try:
        _unused_codes().remove(body["code"])
    except (KeyError, TypeError):
        raise HTTPError(403, "This link has been used; `kinmark open` makes a new one.") from None
    return jsonify(token=access.api_token(library().home))


@blueprint.get("/identity")
def identity() -> Response:
    port, challenge = int(request.environ["SERVER_PORT"]), request.args.get("challenge", "")
    return jsonify(proof=access.proof_of_identity(library().home, port, challenge))


@blueprint.get("/")
def home() -> Response:
    return _file(PAGE, "index.html")


# Addresses mirror the source tree, so that a module's relative imports hold in both.
@blueprint.get("/companion/web/page/<path:name>")
def page_file(name: str) -> Response:
    return _file(PAGE, name)


@blueprint.get("/extension/<any(ui, icons):folder>/<path:name>")
def shared_file(folder: str, name: str) -> Response:
    return _file(settings.extension_source() / folder, name)


def _file(folder: Path, name: str) -> Response:
    return send_from_directory(folder, name, mimetype=_TYPES.get(Path(name).suffix))


def _unused_codes() -> set[str]:
    codes: set[str] = current_app.extensions.setdefault("sign-in codes", set())
    return codes
