#!/usr/bin/env python3
"""Builds the zips that the browsers' stores take. They hold no port and no token."""

import argparse
import shutil
import tempfile
from pathlib import Path
from typing import get_args

from companion import __version__
from companion.library.extension import Browser, copy_extension


def package(browser: Browser, out: Path) -> str:
    with tempfile.TemporaryDirectory() as folder:
        copy_extension(browser, Path(folder))
        return shutil.make_archive(str(out / f"kinmark-{__version__}-{browser}"), "zip", folder)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("dist"))
    out = parser.parse_args().out
    for browser in get_args(Browser):
        print(package(browser, out))
