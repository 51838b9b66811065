"""WordNet through nltk, in a process of its own: it takes 300 MB, and is seldom wanted.

The process reads a JSON list of words on each line and answers with their lineages. It exits when its input
closes or it is long idle. WordNet is fetched when it is first asked for, unless the system has a copy.
"""

import io
import json
import logging
import queue
import subprocess
import threading
import time
import warnings
import zipfile
from collections.abc import Collection
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Any

from companion.library import children
from companion.library.models import install
from companion.methods.keywords.similar import Entry, Lineage

NAME = "wordnet-3.0"
SYSTEM_COPIES = (Path("/usr/share/wordnet"),)
IDLE_SECONDS = 60.0
RETRY_SECONDS = 600
LEXICOGRAPHER_FILES = 45

log = logging.getLogger(__name__)


class WordNet:
    """Asks the process, starting it if need be. Where WordNet cannot be had, no word has a lineage."""

    def __init__(self, models: Path, *, idle_seconds: float = IDLE_SECONDS) -> None:
        self._models = models
        self._idle_seconds = idle_seconds
        self._process: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()
        self._retry_at = 0.0

    @property
    def failed(self) -> bool:
        return time.monotonic() < self._retry_at

    def lineages(self, entries: Collection[Entry]) -> dict[Entry, Lineage]:
        asked = list(entries)
        with self._lock:
            if self.failed:
                return {}
            answer = self._ask(asked)
            if answer is None:
                self._start()
                answer = self._ask(asked)
            if answer is None:
                self._retry_at = time.monotonic() + RETRY_SECONDS
                return {}
        return dict(zip(asked, answer, strict=True))

    def _start(self) -> None:
        self._process = children.start(__name__, self._models, self._idle_seconds, stdout=subprocess.PIPE)
        threading.Thread(target=self._process.wait, daemon=True).start()

    def _ask(self, entries: list[Entry]) -> list[Lineage] | None:
        """None if the process has ended."""
        process = self._process
        if not (process and process.stdout):
            return None
        children.tell(process, json.dumps(entries).encode())
        with suppress(OSError, ValueError):
            answer: list[Lineage] = json.loads(process.stdout.readline())
            return answer
        with suppress(OSError), process:
            self._process = None
        return None


def locate(models: Path) -> Path:
    """The folder of WordNet's files."""
    if system := next((folder for folder in SYSTEM_COPIES if (folder / "data.noun").is_file()), None):
        return system
    install(models / NAME, "WordNet (11 MB)", _download)
    return models / NAME


def _download(scratch: Path) -> Path:
    import nltk

    nltk.download("wordnet", download_dir=str(scratch), quiet=True, raise_on_error=True)
    with zipfile.ZipFile(scratch / "corpora" / "wordnet.zip") as archive:
        archive.extractall(scratch / "unpacked")
    return scratch / "unpacked" / "wordnet"


def load(folder: Path) -> Any:
    import nltk
    from nltk.corpus.reader import WordNetCorpusReader

    class Reader(WordNetCorpusReader):  # type: ignore[misc]
        def open(self, file: str) -> Any:
            # Debian's copy lacks this list of category names, which we never read.
            if file == "lexnames":
                return io.StringIO("".join(f"{number} unnamed 0\n" for number in range(LEXICOGRAPHER_FILES)))
            return super().open(file)

        def map_wn(self, version: str = "") -> None:
            """Only other languages' wordnets need senses mapped between versions."""

    nltk.data.path.append(str(folder))
    with warnings.catch_warnings(action="ignore"):
        return Reader(str(folder), None)


def lineage(wordnet: Any, word: str, word_class: str) -> Lineage:
    """Of a word's first sense."""
    senses = wordnet.synsets(word, word_class)
    # Of several ways up to an ancestor, the shortest comes last and stays.
    above = sorted(senses[0].hypernym_distances(), key=lambda way: -way[1]) if senses else []
    return {sense.name(): (sense.max_depth() + 1, steps) for sense, steps in above}


def main(questions: queue.SimpleQueue[bytes], models: str, idle_seconds: str) -> None:
    try:
        lineage_of = cache(partial(lineage, load(locate(Path(models)))))
        with suppress(queue.Empty):
            while True:
                entries = json.loads(questions.get(timeout=float(idle_seconds)))
                print(json.dumps([lineage_of(*entry) for entry in entries]), flush=True)
    except Exception as error:  # noqa: BLE001
        log.warning("Similar pages are matched without WordNet: %s", error.__cause__ or error)
