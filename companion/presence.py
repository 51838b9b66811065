"""How a command finds the companion that serves its library, and asks it."""

import json
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from companion import access
from companion.errors import KinmarkError

_PORT_FILE = "serving"
# A companion that was suspended accepts connections and never answers.
GREETING_SECONDS = 3


@contextmanager
def announce(home: Path, port: int) -> Iterator[None]:
    (home / _PORT_FILE).write_text(str(port))
    try:
        yield
    finally:
        (home / _PORT_FILE).unlink(missing_ok=True)


def announced_port(home: Path) -> int | None:
    """The port of the companion that serves this library, whatever this shell's setting is."""
    from filelock import FileLock, Timeout

    # A companion that was killed leaves its file behind, but not its lock.
    if port := _last_port(home):
        try:
            FileLock(home / "serve.lock").acquire(blocking=False).lock.release()
        except Timeout:
            return port
    return None


def ask(
    home: Path, path: str, body: object = None, *, timeout: float = 120, greeting: float = GREETING_SECONDS
) -> Any:
    """The answer from `/api/v1/<path>`, by POST if there is a body. None if no companion is running."""
    if (port := _last_port(home)) is None:
        return None
    import http.client

    headers = {"Authorization": f"Bearer {access.api_token(home)}", "Content-Type": "application/json"}
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=min(timeout, greeting))
    method, content = ("GET", None) if body is None else ("POST", json.dumps(body))
    challenge = secrets.token_hex(16)
    try:
        # The companion may have been killed, and another program may have its port by now.
        connection.request("GET", f"/identity?challenge={challenge}")
        if json.load(connection.getresponse()) != {"proof": access.proof_of_identity(home, port, challenge)}:
            return None
        connection.close()
        connection.timeout = timeout
        connection.request(method, f"/api/v1/{path}", content, headers)
        reply = connection.getresponse()
        answer = json.load(reply)
    except (OSError, ValueError, http.client.HTTPException):
        return None
    finally:
        connection.close()
    if reply.status >= 400:
        raise KinmarkError(answer["error"])
    return answer


def _last_port(home: Path) -> int | None:
    try:
        return int((home / _PORT_FILE).read_bytes())
    except (OSError, ValueError):
        return None
