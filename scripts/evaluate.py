#!/usr/bin/env python3
"""Prints each paper's method, the stock baseline and Kinmark's default side by side, on labelled data."""

import argparse
import importlib
from pathlib import Path

AREAS = ("search", "related", "lsi", "tags", "keywords", "folders", "calls")

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of data sets that docs/methods.md describes")
    parser.add_argument("--only", nargs="+", choices=AREAS, default=AREAS)
    arguments = parser.parse_args()
    if not arguments.data.is_dir():
        parser.error(f"{arguments.data} is not a folder")
    for area in arguments.only:
        importlib.import_module(f"evaluation.{area}").report(arguments.data)
