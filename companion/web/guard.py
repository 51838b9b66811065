"""Decides who gets in.

Any web page can send a request to loopback, and Origin cannot tell the extension from one. So the API wants
the bearer token. No cookie counts, since pages on other local ports would send it. No CORS header is sent.
"""

import re
import secrets

from apiflask import HTTPError
from flask import Flask, Response, request

# A site that points its own name at 127.0.0.1 still sends that name.
_LOOPBACK = re.compile(r"(?:127\.0\.0\.1|localhost|\[::1])(?::\d+)?", re.IGNORECASE)
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-DNS-Prefetch-Control": "off",
}


def same_secret(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())


def install(app: Flask, token: str) -> None:
    @app.before_request
    def admit() -> None:
        if not _LOOPBACK.fullmatch(request.headers.get("Host", "")):
            raise HTTPError(403, "The Host header must name 127.0.0.1 or localhost.")
        scheme, _, given = request.headers.get("Authorization", "").partition(" ")
        if request.path.startswith("/api/") and not (
            scheme.lower() == "bearer" and same_secret(given, token)
        ):
            message = "The token is missing or wrong; `kinmark token` prints it."
            raise HTTPError(401, message, headers={"WWW-Authenticate": "Bearer"})

    @app.after_request
    def harden(response: Response) -> Response:
        response.headers.update(_HEADERS)
        # The browser's cache must not keep searches, or pages that were only looked at.
        response.headers.setdefault("Cache-Control", "no-store")
        return response
