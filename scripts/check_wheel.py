#!/usr/bin/env python3
"""Builds the wheel, installs it in a new environment outside the checkout, and has it do the main job."""

import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx
from environment import BIN, LOCK, ROOT

CALL = """Call for Papers: the 4th Workshop on Barn Owls (WBO 2031)
3-4 June 2031, Lisbon, Portugal
Paper submission deadline: 15 February 2031
Notification of acceptance: 20 March 2031"""


def install(folder: Path) -> Path:
    """Returns the installed command. Only the declared dependencies are there, at their locked versions."""
    uv = [sys.executable, "-m", "uv", "--quiet"]
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], cwd=ROOT, check=True
    )
    subprocess.run([*uv, "venv", "--python", sys.executable, folder / "env"], check=True)
    target = ["--python", str(folder / "env"), "--constraint", str(LOCK)]
    subprocess.run([*uv, "pip", "install", *target, next(folder.glob("*.whl"))], check=True)
    return folder / "env" / BIN.name / "kinmark"


def expect(what: str, holds: object) -> None:
    print(f"{'ok' if holds else 'FAILED':6} {what}", flush=True)
    if not holds:
        sys.exit(1)


def use(api: httpx.Client) -> None:
    page = {
        "url": "https://owls.example/",
        "title": "Barn owls",
        "text": "Barn owls hunt small voles at night.",
    }
    expect("a page is saved", api.post("bookmarks", json=page).is_success)
    deadline = time.monotonic() + 180
    while api.get("status").json()["pending"] and time.monotonic() < deadline:
        time.sleep(0.2)
    status = api.get("status").json()
    expect("the worker analyses it", status["pending"] == status["failed"] == 0)
    expect("it has keywords", api.get("lookup", params={"url": page["url"]}).json()["bookmark"]["keywords"])
    expect("search finds it", api.get("search", params={"q": "vole"}).json()["results"])
    call = api.post("cfp/extract", json={"text": CALL}).json()
    expect("a call is read", call["paper_deadline"] == "2031-02-15")
    for path in "/", "/extension/ui/theme.css":
        expect(f"{path} is served", api.get(api.base_url.join(path)).is_success)


def check(folder: Path) -> None:
    kinmark = install(folder)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    os.environ.update(KINMARK_HOME=str(folder / "home"), KINMARK_PORT=str(port))
    subprocess.run([kinmark, "index"], cwd=folder, check=True)
    subprocess.run([kinmark, "extension", "--out", "extension"], cwd=folder, check=True)
    connection = json.loads((folder / "extension" / "connection.json").read_text())
    expect("the extension is written", connection["port"] == port and any(folder.glob("extension/*/*.js")))
    with subprocess.Popen(
        [kinmark, "serve", "--no-browser"], cwd=folder, stdout=subprocess.DEVNULL
    ) as server:
        try:
            use(
                httpx.Client(
                    base_url=f"http://127.0.0.1:{port}/api/v1/",
                    headers={"Authorization": f"Bearer {connection['token']}"},
                    transport=httpx.HTTPTransport(retries=8),
                    timeout=120,
                )
            )
        finally:
            server.terminate()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        check(Path(scratch))
