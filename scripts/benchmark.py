#!/usr/bin/env python3
"""Measures speed and memory. Each figure is also given as a ratio to a yardstick of the same run."""

import argparse
import importlib

METHODS = ("lsi", "wset", "split", "keywords", "calls")
FULL_TEXT_WORDS = 1000

if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, epilog="With no option, all but --unanalysed is run."
    )
    parser.add_argument("--bookmarks", type=int, nargs="+", default=[], help="libraries of short bookmarks")
    parser.add_argument("--full-text", type=int, nargs="+", default=[], help="libraries of 1,000-word pages")
    parser.add_argument(
        "--unanalysed", type=int, nargs="+", default=[], help="import, look-up, save and search only"
    )
    parser.add_argument(
        "--methods", choices=METHODS, nargs="+", default=[], help="one method against its rivals"
    )
    asked = parser.parse_args()
    if not any(vars(asked).values()):
        asked.bookmarks, asked.full_text, asked.methods = [1000, 10_000, 100_000], [10_000], METHODS

    from benchmarks import product

    for size in asked.bookmarks:
        product.report(size)
    for size in asked.full_text:
        product.report(size, text_words=FULL_TEXT_WORDS)
    for size in asked.unanalysed:
        product.report(size, analysed=False)
    for method in asked.methods:
        importlib.import_module(f"benchmarks.{method}").report()
