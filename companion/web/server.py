"""Runs the companion: waitress on loopback, with analysis and upkeep behind it."""

import logging
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import waitress
from filelock import Timeout
from flask import Response, request

from companion import limits, presence
from companion.errors import ConflictError
from companion.library import upkeep
from companion.library.analysis.supervisor import Supervisor
from companion.library.core import Library
from companion.web.app import create_app
from companion.web.site import sign_in_link
from companion.web.tuning import PatientChannel, tune
from store import changes

THREADS = 8


class Companion:
    def __init__(self, library: Library, listener: socket.socket) -> None:
        tune()
        self._library = library
        self._revision = changes.revision(library.db)
        self._port = listener.getsockname()[1]
        self._supervisor = Supervisor(library)
        self._upkeep = upkeep.Upkeep(library)
        self._app = create_app(library)
        self._app.before_request(self._upkeep.request_began)
        self._app.teardown_request(lambda _: self._upkeep.request_ended())
        self._app.after_request(self._after_request)
        library.on_work = self._supervisor.wake
        # Waiting for a thread is ordinary here, not worth a line in the terminal.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        self._server = waitress.create_server(
            self._app,
            sockets=[listener],
            threads=THREADS,
            max_request_body_size=4 * limits.IMPORT_BYTES,
            asyncore_loop_timeout=1 if sys.platform == "win32" else 3600,
            ident="Kinmark",
        )
        self._server.channel_class = PatientChannel

    def sign_in_link(self) -> str:
        with self._app.app_context():
            return sign_in_link(self._port)

    def run(self) -> None:
        """Serve until interrupted."""
        self._supervisor.start()
        try:
            self._upkeep.warm_up()
            self._upkeep.tidy_if_due()
            self._server.run()
        finally:
            self._supervisor.stop()

    def _after_request(self, response: Response) -> Response:
        # Not sooner: a streamed answer is still reading.
        response.call_on_close(self._library.connections.give_back)
        # Nothing polls, so an idle companion sleeps. A command that wrote to the library asks for the status.
        if response.status_code < 400:
            revision = changes.revision(self._library.db)
            if revision != self._revision or request.endpoint == "system.get_status":
                self._revision = revision
                self._supervisor.wake()
                self._upkeep.tidy_if_due()
        return response


@contextmanager
def companion(library: Library, port: int) -> Iterator[Companion]:
    """Claim the library and the port. Requests queue from here on, and are answered once it runs."""
    try:
        claim = library.lock("serve").acquire(blocking=False)
    except Timeout:
        raise ConflictError("A companion is already serving this library; `kinmark open` opens it.") from None
    with claim, _listen(port) as listener, presence.announce(library.home, port):
        yield Companion(library, listener)


def _listen(port: int) -> socket.socket:
    try:
        return socket.create_server(("127.0.0.1", port))
    except OSError as error:
        cause = "is reserved" if isinstance(error, PermissionError) else "is in use by another program"
        raise ConflictError(f"Port {port} {cause}; set KINMARK_PORT to a free one.") from None
