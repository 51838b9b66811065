"""Checks the library, the models, the port and the extension, and says how to mend each."""

import json
import socket
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

from companion import __version__, access, presence
from companion.errors import KinmarkError
from companion.library import extension
from companion.library.backups import all_backups
from companion.library.core import Library
from companion.library.failures import describe
from companion.library.models import MODELS, Models
from store import listing
from store.derived import progress
from store.errors import DamagedError
from store.health import is_sound
from store.listing import Filter

PATIENCE_SECONDS = 30


@dataclass(frozen=True)
class Finding:
    subject: str
    ok: bool
    says: str
    """Where it is not in order, this says how to mend it."""


def examine(home: Path, models: Models, port: int) -> list[Finding]:
    """`port` is the one that a companion would take, unless one is running."""
    serving = presence.announced_port(home)
    return [
        *_library(home, models),
        *_models(models),
        _companion(home, serving) if serving else _free_port(port),
        *_extensions(home, serving or port),
    ]


def _library(home: Path, models: Models) -> Iterator[Finding]:
    try:
        with Library(home, models) as library:
            if not is_sound(library.db):
                raise DamagedError
            latest = next((f"backed up {backup.made}" for backup in all_backups(home)), "no backup yet")
            yield Finding(
                "Library", True, f"{home}; pages: {listing.count(library.db, Filter()):,}; {latest}."
            )
            yield _derived(library)
    except Exception as error:
        if not (message := describe(error)):
            raise
        yield Finding("Library", False, message)


def _derived(library: Library) -> Finding:
    if not is_sound(library.derived):
        return Finding("Index", False, "It is damaged; `kinmark index --rebuild` makes it anew.")
    if failed := progress.count_failures(library.derived):
        return Finding(
            "Index", False, f"Pages that analysis failed on: {failed:,}; `kinmark index --rebuild` retries."
        )
    return Finding("Index", True, "It is sound.")


def _models(models: Models) -> Iterator[Finding]:
    for name, model in MODELS.items():
        if models.load(name) is None:
            yield Finding("Models", False, f"Missing {model.title}. {models.advice(name)}")
        else:
            yield Finding("Models", True, f"Loaded {model.title}.")


def _companion(home: Path, port: int) -> Finding:
    try:
        running = presence.ask(home, "status", timeout=PATIENCE_SECONDS, greeting=PATIENCE_SECONDS)
    except KinmarkError as error:
        return Finding("Port", False, f"The companion needs restarting, for it says: {error}")
    if running is None:
        return Finding("Port", False, f"The companion has port {port} but does not answer; restart it.")
    if running["version"] != __version__:
        return Finding("Port", False, f"Kinmark {running['version']} is still running; restart it.")
    return Finding("Port", True, f"The companion is running. Its port is {port}.")


def _free_port(port: int) -> Finding:
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except OSError:
        return Finding("Port", False, f"Another program has port {port}; set KINMARK_PORT to a free one.")
    return Finding("Port", True, f"Port {port} is free; `kinmark serve` starts the companion.")


def _extensions(home: Path, port: int) -> Iterator[Finding]:
    for browser in get_args(extension.Browser):
        folder = extension.default_folder(home, browser)
        mend = f"run `kinmark extension --browser {browser}`, then load or reload it in the browser"
        try:
            connection = json.loads((folder / extension.CONNECTION).read_bytes())
            version = json.loads((folder / "manifest.json").read_bytes())["version"]
        except (OSError, ValueError, KeyError):
            yield Finding("Extension", False, f"There is none for {browser}; {mend}.")
            continue
        if version != __version__:
            yield Finding("Extension", False, f"The one for {browser} is from Kinmark {version}; {mend}.")
        elif connection != {"port": port, "token": access.api_token(home)}:
            yield Finding("Extension", False, f"The one for {browser} has another port or token; {mend}.")
        else:
            yield Finding("Extension", True, f"Ready to load from {folder}.")
