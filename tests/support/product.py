"""Kinmark as a user runs it: separate processes, on a library and a loopback port of their own."""

import os
import subprocess
import sys
import time

import httpx
from filelock import FileLock

from companion import access
from tests.support.ports import free_port


def wait_until(condition, seconds=60):
    """The first true result of `condition`."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return result


class Product:
    def __init__(self, home, command=(sys.executable, "-m", "companion")):
        self.home = home
        self.command = list(command)
        self.port = free_port()
        self.origin = f"http://127.0.0.1:{self.port}"
        self.env = os.environ | {"KINMARK_HOME": str(home), "KINMARK_PORT": str(self.port)}
        self.token = access.api_token(home)
        headers = {"Authorization": f"Bearer {self.token}"}
        self.http = httpx.Client(
            base_url=f"{self.origin}/api/v1/", headers=headers, timeout=120, trust_env=False
        )
        self.server = None
        self._lease = FileLock(home / "analysis.lock")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
        self.http.close()
        self._lease.release()

    def start(self, *words, **options):
        return subprocess.Popen([*self.command, *map(str, words)], env=self.env, **options)

    def run(self, *words, check=True, **options):
        command = [*self.command, *map(str, words)]
        done = subprocess.run(command, env=self.env, capture_output=True, encoding="utf8", **options)
        assert not (check and done.returncode), done.stderr
        return done

    def serve(self):
        # In a session of its own, its low-priority worker is not starved by the browsers of other tests.
        self.server = self.start("serve", "--no-browser", stdout=subprocess.DEVNULL, start_new_session=True)
        wait_until(self.answers)
        return self

    def stop(self):
        """Kill the companion, as a crash would."""
        if self.server:
            self.server.kill()
            self.server.wait()
            self.server = None

    def get(self, path, **query):
        return self.http.get(path, params=query).raise_for_status().json()

    def post(self, path, **body):
        return self.http.post(path, json=body).raise_for_status().json()

    def hold_analysis(self):
        """From now on pages are analysed only during `await_analysis`, so no test races with the worker."""
        self._lease.acquire()

    def await_analysis(self):
        held = self._lease.is_locked
        self._lease.release()
        try:
            wait_until(lambda: self.get("status")["pending"] == 0, 600)
        finally:
            if held:
                self.hold_analysis()

    def answers(self):
        assert self.server.poll() is None, "the companion exited"
        try:
            return self.get("status")
        except httpx.TransportError:
            return None
