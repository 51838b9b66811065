#!/usr/bin/env python3
"""Builds the wheel, installs it in a new environment outside the checkout, and has it do the main job."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from environment import BIN, LOCK, ROOT
from tests.support.product import Product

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


def check(folder: Path) -> None:
    with Product(folder / "home", [install(folder)]) as product:
        product.run("index")
        product.run("extension", "--out", folder / "extension")
        connection = json.loads((folder / "extension" / "connection.json").read_text())
        expect(
            "the extension is written",
            connection["port"] == product.port and any(folder.glob("extension/*/*.js")),
        )
        page = {
            "url": "https://owls.example/",
            "title": "Barn owls",
            "html": "<p>Barn owls hunt small voles.</p>",
        }
        product.serve().post("bookmarks", **page)
        product.await_analysis()
        expect("a saved page is analysed", product.get("status")["failed"] == 0)
        expect("it has keywords", product.get("lookup", url=page["url"])["bookmark"]["keywords"])
        expect("search finds it", page["url"] in product.run("search", "vole").stdout)
        expect("a call is read", product.post("cfp/extract", text=CALL)["paper_deadline"] == "2031-02-15")
        for path in "/", "/extension/ui/theme.css":
            expect(f"{path} is served", product.http.get(product.origin + path).is_success)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        check(Path(scratch))
