"""A web of our own: one loopback server, and a resolver that knows only names which lead to it."""

import socket
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from companion.library.fetching import hosts, visiting

NAMED = ["a.test", "b.test"]


class Web(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.answers = {}
        self.requests = []
        """The host, path and headers of each."""
        self.times = []
        self.lookups = []
        self.known = {*NAMED, "unnamed.test", "localhost", "127.0.0.1"}

    def url(self, path, host="a.test"):
        return f"http://{host}:{self.server_port}{path}"

    def serve(self, path, body=b"", status=200, host="a.test", **headers):
        """Answers for one path are given in turn, the last for good. A function writes its own."""
        headers = {"Content_Type": "text/html"} | headers
        self.answers.setdefault(path, []).append(
            (status, headers, body.encode() if isinstance(body, str) else body)
        )
        return self.url(path, host)

    def page(self, path, text="Owls hunt at night.", **options):
        return self.serve(
            path, f"<html><head><title>Owls</title></head><body><p>{text}</p></body></html>", **options
        )

    def resolve(self, host):
        self.lookups.append(host)
        if host not in self.known:
            raise socket.gaierror(socket.EAI_NONAME, "unknown")
        return ["127.0.0.1"]


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append((self.headers["Host"].partition(":")[0], self.path, self.headers))
        self.server.times.append(time.time())
        answers = self.server.answers.get(self.path, [(404, {}, b"")])
        status, headers, body = answers.pop(0) if len(answers) > 1 else answers[0]
        with suppress(OSError):
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name.replace("_", "-"), value)
            self.end_headers()
            body(self.wfile) if callable(body) else self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def web(monkeypatch):
    with Web() as web:
        monkeypatch.setattr(hosts, "resolve", web.resolve)
        monkeypatch.setattr(visiting, "PAUSE_SECONDS", 0)
        monkeypatch.setattr(visiting, "TICK_SECONDS", 0.02)
        monkeypatch.setenv("KINMARK_ALLOW_HOSTS", ",".join(NAMED))
        threading.Thread(target=web.serve_forever, args=(0.01,), daemon=True).start()
        yield web
        web.shutdown()
