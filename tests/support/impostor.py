"""Another program on the companion's port."""

import contextlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from companion.access import proof_of_identity


@contextlib.contextmanager
def impostor(port, home=None):
    """Has no API, and yields each request that it hears, with its headers.

    Its proof of identity is a guess, unless it is given the library's `home`.
    """
    heard = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            heard.append(f"{self.requestline}\n{self.headers}")
            challenge = self.path.partition("/identity?challenge=")[2]
            self.send_response(200 if challenge else 404)
            self.end_headers()
            proof = proof_of_identity(home, port, challenge) if home else "00"
            self.wfile.write(json.dumps({"proof": proof}).encode())

        def do_POST(self):
            self.do_GET()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", port), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield heard
        server.shutdown()
