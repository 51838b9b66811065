"""A web of the test's own pages at their real addresses: a proxy on loopback that answers for every host."""

import contextlib
import ssl
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import trustme

HTML = "text/html; charset=utf-8"


class Web(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        trustme.CA().issue_cert("web.test").configure_cert(self.tls)
        self.pages = {}
        self.requests = []
        """Every address that a browser has asked for, served or not."""
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def serve(self, url, body, *, content_type=HTML, headers=None, cookie=None):
        """Answer for `url` with any query. With `cookie`, only a browser that sends it gets the page."""
        body = body.encode() if isinstance(body, str) else body
        self.pages[_place(url)] = (body, {"Content-Type": content_type, **(headers or {})}, cookie)
        return url

    def clear(self):
        self.pages.clear()
        self.requests.clear()

    def handle_error(self, *_):
        """Browsers drop the connections that they opened ahead of need."""


def _place(url):
    address = urlsplit(url)
    return address.netloc, address.path or "/"


class _Handler(BaseHTTPRequestHandler):
    def do_CONNECT(self):
        if not any(host == self.path.removesuffix(":443") for host, _ in list(self.server.pages)):
            return self.send_error(403)
        self.send_response(200)
        self.end_headers()
        with contextlib.closing(self.server.tls.wrap_socket(self.connection, server_side=True)) as tunnel:
            _Handler(tunnel, self.client_address, self.server)
        return None

    def do_GET(self):
        url = self.path if "://" in self.path[:8] else f"https://{self.headers['Host']}{self.path}"
        self.server.requests.append(url)
        self.rfile.read(int(self.headers.get("Content-Length", 0)))
        status, (body, headers, cookie) = 200, self.server.pages.get(_place(url), (None, {}, None))
        if body is None:
            status, body, headers = 404, b"Not found", {"Content-Type": HTML}
        elif cookie and cookie not in self.headers.get("Cookie", ""):
            body, headers = b"<title>Sign in</title>Sign in first.", {"Content-Type": HTML}
        self.send_response(status)
        for name, value in {"Content-Length": len(body), "Cache-Control": "no-store", **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def do_POST(self):
        self.do_GET()

    def log_message(self, *_):
        pass
