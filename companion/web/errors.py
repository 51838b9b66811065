"""Every failure is answered with `{"error": "One plain sentence."}`."""

import logging
from typing import Any

from apiflask import APIFlask, HTTPError
from flask import request
from werkzeug.exceptions import HTTPException

from companion.errors import ConflictError, KinmarkError, NotFoundError, TooLargeError
from companion.library.failures import describe

SCHEMA = {"type": "object", "properties": {"error": {"type": "string"}}, "required": ["error"]}
_STATUS = {NotFoundError: 404, ConflictError: 409, TooLargeError: 413, KinmarkError: 400}
Answer = tuple[dict[str, str], int, Any]


def install(app: APIFlask) -> None:
    app.config.update(HTTP_ERROR_SCHEMA=SCHEMA, VALIDATION_ERROR_SCHEMA=SCHEMA)
    app.register_error_handler(HTTPError, _refusal)
    app.register_error_handler(HTTPException, _protocol_error)
    app.register_error_handler(Exception, _failure)


def _refusal(error: HTTPError) -> Answer:
    problems = [
        f"{'The body' if field == '_schema' else f'`{field}`'}: {messages[0].removeprefix('Value error, ')}"
        for fields in (error.detail or {}).values()
        for field, messages in fields.items()
    ]
    message = "; ".join(problems[:3]).rstrip(".") + "." if problems else str(error.message)
    return {"error": message}, error.status_code, error.headers


def _protocol_error(error: HTTPException) -> Answer:
    headers = [(name, value) for name, value in error.get_headers() if name != "Content-Type"]
    return {"error": error.description or error.name}, error.code or 400, headers


def _failure(error: Exception) -> Answer:
    if message := describe(error):
        # What is not the request's fault is the machine's: a full disk, a read-only or damaged library.
        return (
            {"error": message},
            next((s for kind, s in _STATUS.items() if isinstance(error, kind)), 409),
            {},
        )
    # The path is logged without its query, which may hold a search or an address.
    logging.getLogger(__name__).error("%s %s failed", request.method, request.path, exc_info=error)
    return {"error": "Kinmark met an unexpected error; its terminal shows the details."}, 500, {}
