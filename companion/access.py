"""The secrets that admit a client, each in a file that only the user can read."""

import hmac
import os
import secrets
import tempfile
from pathlib import Path


def api_token(home: Path) -> str:
    return _secret(home / "token")


def feed_token(home: Path) -> str:
    """Opens the calendar feed and nothing else, since calendar programs keep it in an address."""
    return _secret(home / "feed-token")


def proof_of_identity(home: Path, port: int, challenge: str) -> str:
    """Shows a client that this is its companion before the client gives the token away.

    The port is signed too, so that a program on another port cannot pass the question on.
    """
    return hmac.new(api_token(home).encode(), f"{port} {challenge}".encode(), "sha256").hexdigest()


def _secret(path: Path) -> str:
    if not _read(path):
        from filelock import FileLock  # slow to import, and needed once in a library's life

        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(path.with_suffix(".lock")):
            if not _read(path):
                descriptor, draft = tempfile.mkstemp(dir=path.parent)
                with os.fdopen(descriptor, "w") as file:
                    file.write(secrets.token_hex(24))
                    file.flush()
                    os.fsync(descriptor)
                Path(draft).replace(path)
    return _read(path)


def _read(path: Path) -> str:
    """An emptied file is as good as none: an empty secret would admit anyone."""
    return path.read_text(encoding="utf8").strip() if path.exists() else ""
