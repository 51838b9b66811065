"""The language models: one cache folder, apart from any library. All but WordNet arrive on first use."""

import logging
import shutil
import tempfile
import threading
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from filelock import FileLock

from companion.errors import KinmarkError
from companion.library.jobs import Progress, quietly
from companion.library.models import embedder, parser
from companion.methods.vectors import Embed

if TYPE_CHECKING:
    from spacy.language import Language

ModelName = Literal["parser", "embedder"]


@dataclass(frozen=True)
class Model:
    title: str
    folder: str
    download: Callable[[Path, Progress], Path]
    """Fetches into an empty folder, and returns the folder within it that holds the model."""
    load: Callable[[Path], Any]


MODELS: dict[ModelName, Model] = {
    "parser": Model("the English parser (12 MB)", parser.NAME, parser.download, parser.load),
    "embedder": Model("the meaning model (23 MB)", embedder.NAME, embedder.download, embedder.Embedder),
}


class Models:
    """Loads each model once, when it is first asked for. A model that has not arrived is None."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._loaded: dict[ModelName, Any] = {}
        self._locks = {name: threading.Lock() for name in MODELS}

    def parser(self) -> "Language | None":
        loaded: Language | None = self.load("parser")
        return loaded

    def embedder(self) -> Embed | None:
        loaded: Embed | None = self.load("embedder")
        return loaded

    def has(self, name: ModelName) -> bool:
        return name in self._loaded or self._path(name).is_dir()

    def missing(self) -> list[ModelName]:
        return [name for name in MODELS if not self.has(name)]

    def fetch(self, name: ModelName, progress: Progress = quietly) -> None:
        install(
            self._path(name), MODELS[name].title, lambda scratch: MODELS[name].download(scratch, progress)
        )

    def _path(self, name: ModelName) -> Path:
        return self.folder / MODELS[name].folder

    def load(self, name: ModelName) -> Any:
        """A model whose files turn out to be damaged is dropped from the cache, and so is fetched again."""
        if name not in self._loaded:
            with self._locks[name]:
                if name not in self._loaded and self.has(name):
                    try:
                        self._loaded[name] = MODELS[name].load(self._path(name))
                    except (ImportError, MemoryError):
                        raise
                    except Exception as error:  # noqa: BLE001 - each library has its own errors for a bad file
                        logging.getLogger(__name__).warning("Dropped %s: %r", MODELS[name].title, error)
                        shutil.rmtree(self._path(name), ignore_errors=True)
        return self._loaded.get(name)


def install(target: Path, title: str, download: Callable[[Path], Path]) -> None:
    """Put a download in place, whole or not at all, unless it is there already."""
    target.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{target}.lock"):
        if target.is_dir():
            return
        with tempfile.TemporaryDirectory(prefix="download-", dir=target.parent) as scratch:
            try:
                download(Path(scratch)).rename(target)
            except Exception as error:
                reason = (str(error).strip() or repr(error)).splitlines()[0][:200].rstrip(".")
                raise KinmarkError(
                    f"Could not get {title}: {reason}. `kinmark index` tries again."
                ) from error
