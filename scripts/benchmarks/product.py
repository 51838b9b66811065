"""Every feature through the command line, HTTP and the extension, on one library, beside bare FTS5."""

import json
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import psutil

from benchmarks import in_browser
from benchmarks.corpus import Corpus, Page, bare_fts5
from benchmarks.measuring import PeakMemory, children_megabytes, percentile, time_each
from evaluation.common import print_table
from tests.support.product import Product, wait_until

REQUESTS, COMMANDS = 100, 5
# A million would be past the limit on an import's size.
PAGES_IN_A_FILE = 250_000
CALL = """Call for Papers: the 4th Workshop on Barn Owls (WBO 2031), 3-4 June 2031, Lisbon, Portugal
{}
Paper submission deadline: 15 February 2031, 23:59 AoE
Notification of acceptance: 20 March 2031"""


class Run:
    def __init__(self, product: Any, size: int, text_words: int) -> None:
        self.product = product
        self.corpus = Corpus()
        self.text_words = text_words
        self.pages = list(self.corpus.pages(size, text_words=text_words))
        self.build = 0.0
        self.timings: list[tuple[str, str, list[float]]] = []
        self.facts: list[Sequence[object]] = []

    def time(
        self, interface: str, feature: str, call: Callable[[Any], object], inputs: Sequence[Any]
    ) -> None:
        """The first input only loads what the feature needs."""
        call(inputs[0])
        self.timings.append((interface, feature, time_each(call, inputs[1:])))

    def saved(self, count: int) -> list[Page]:
        return self.pages[:: max(1, len(self.pages) // count)][:count]

    def unsaved(self, count: int) -> list[Page]:
        return list(self.corpus.pages(count, text_words=self.text_words))

    def whole_library(self, feature: str, *words: object) -> None:
        def run(_: None) -> None:
            if self.product.start(*words, stdout=subprocess.DEVNULL).wait():
                raise RuntimeError(f"{feature} failed")

        with PeakMemory(every_seconds=0.03) as peak:
            (taken,) = time_each(run, [None])
        self.facts.append(
            (feature, f"{taken:,.0f} ms, {taken / self.build:.1f} × the build; {peak.megabytes:.0f} MB")
        )

    def load(self, folder: Path) -> None:
        sources = {start: folder / f"{start}.jsonl" for start in range(0, len(self.pages), PAGES_IN_A_FILE)}
        for start, source in sources.items():
            with source.open("w", encoding="utf8") as file:
                file.writelines(
                    json.dumps(page) + "\n" for page in self.pages[start : start + PAGES_IN_A_FILE]
                )
        self.build, _ = bare_fts5(self.pages, [])
        self.facts.append(("FTS5 build", f"{self.build:,.0f} ms"))
        self.whole_library("Import", "import", *sources.values())
        self.whole_library("Export", "export", "--format", "jsonl")
        self.whole_library("Backup", "backup")

    def words_only(self, interface: str) -> None:
        """What works before analysis has run."""
        get, post = self.product.get, self.product.post
        self.time(interface, "look-up", lambda page: get("lookup", url=page["url"]), self.saved(REQUESTS))
        self.time(interface, "search", lambda query: get("search", q=query), self.corpus.queries(REQUESTS))
        self.time(interface, "save", lambda page: post("bookmarks", **page), self.unsaved(REQUESTS))

    def analyse(self) -> None:
        """The rate is by the worker's CPU time, so that it is one core's."""
        enough_to_last = 200 if self.text_words else 5000
        # Seldom, since the requests are timed from this process too.
        with PeakMemory(every_seconds=0.25) as peak:
            self.product.serve()
            self.await_pending(min(enough_to_last, len(self.pages) - 1))
            self.words_only("HTTP, during analysis")
            self.await_pending(0)
        seconds = sum(
            sum(worker.cpu_times()[:2]) for worker in psutil.Process(self.product.server.pid).children()
        )
        self.facts.append(("Analysis", f"{(len(self.pages) + REQUESTS) / seconds:.1f} pages a CPU second"))
        self.facts.append(("Peak of companion and worker", f"{peak.megabytes:.0f} MB"))
        self.product.stop()

    def await_pending(self, at_most: int) -> None:
        while self.product.get("status")["pending"] > at_most:
            time.sleep(1)

    def start(self) -> None:
        (taken,) = time_each(lambda _: self.product.serve(), [None])
        self.facts.append(("Start", f"{taken:.0f} ms"))
        companion = psutil.Process(self.product.server.pid)
        wait_until(lambda: companion.cpu_percent(1) == 0, 600)
        self.facts.append(("CPU while idle", f"{companion.cpu_percent(5):.1f}%"))

    def over_http(self) -> None:
        get, post, few = self.product.get, self.product.post, REQUESTS // 5
        features: dict[str, tuple[Callable[[Page], object], list[Page]]] = {
            "related": (lambda page: get("related", url=page["url"]), self.saved(REQUESTS)),
            "related, unsaved page": (lambda page: post("related", **page), self.unsaved(few)),
            "suggest tags": (
                lambda page: post("tags/suggest", **page | {"tags": []}),
                self.unsaved(REQUESTS),
            ),
            "suggest a folder": (lambda page: post("folders/suggest", **page), self.unsaved(few)),
            "keywords": (lambda page: post("keywords", **page), self.unsaved(few)),
            "annotate ten results": (
                lambda page: post("annotate", **self.search_page(page)),
                self.unsaved(few),
            ),
            "list a tag": (
                lambda page: post("bookmarks/list", filter={"tags": page["tags"][:1]}),
                self.saved(few),
            ),
            "tags and folders": (lambda _: (get("tags"), get("folders")), self.saved(few)),
            "split a folder": (lambda page: post("folders/split", folder=page["folders"][0]), self.saved(6)),
            "read a call": (
                lambda page: post("cfp/extract", text=CALL.format(page["text"])),
                self.unsaved(few),
            ),
        }
        for feature, (call, inputs) in features.items():
            self.time("HTTP", feature, call, inputs)
        self.facts.append(("Companion, every feature loaded", f"{children_megabytes():.0f} MB"))
        self.words_only("HTTP")
        self.product.await_analysis()

    def search_page(self, page: Page) -> Page:
        shown = self.corpus.pages(10)
        results = [
            {"url": each["url"], "title": each["title"], "snippet": each["description"]} for each in shown
        ]
        return {"query": " ".join(page["tags"][:2]), "results": results}

    def on_command_line(self, folder: Path) -> None:
        (folder / "call.txt").write_text(CALL.format(self.pages[0]["text"]), encoding="utf8")
        commands: dict[str, Callable[[Page], list[object]]] = {
            "--help": lambda _: [],
            "search": lambda page: page["tags"][:2],
            "related": lambda page: [page["url"]],
            "keywords": lambda page: [page["url"]],
            "suggest": lambda page: [page["url"]],
            "split": lambda page: page["folders"][0],
            "cfp": lambda _: [folder / "call.txt"],
            "deadlines": lambda _: [],
            "list": lambda _: [],
            "add": lambda page: [page["url"] + "/again"],
        }
        for name, arguments in commands.items():
            lines = [[name, *arguments(page)] for page in self.saved(COMMANDS + 1)]
            self.time("command line", name, lambda words: self.product.run(*words), lines)
        self.product.await_analysis()


def report(size: int, *, text_words: int = 0, analysed: bool = True) -> None:
    with tempfile.TemporaryDirectory() as scratch, Product(Path(scratch) / "home") as product:
        run = Run(product, size, text_words)
        run.load(Path(scratch))
        if analysed:
            run.analyse()
            run.start()
            run.over_http()
            run.on_command_line(Path(scratch))
            for feature, taken in in_browser.measure(product, run.corpus, Path(scratch)):
                run.timings.append(("extension", feature, taken))
        else:
            product.serve()
            run.words_only("HTTP, during analysis")
    yardstick = percentile(bare_fts5(run.pages, run.corpus.queries(50))[1], 95)
    title = f"{size:,} {'full-text pages' if text_words else 'bookmarks'}"
    print_table(title, ["", "measured"], [*run.facts, ("FTS5 search, p95", f"{yardstick:.1f} ms")])
    rows = [
        (
            interface,
            feature,
            f"{percentile(taken, 50):.1f}",
            f"{(p95 := percentile(taken, 95)):.1f}",
            p95 / yardstick,
        )
        for interface, feature, taken in run.timings
    ]
    print_table(title, ["through", "feature", "p50 ms", "p95 ms", "p95 ÷ FTS5 search p95"], rows)
