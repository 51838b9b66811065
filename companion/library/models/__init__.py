"""The language models: one cache folder, apart from any library. All but WordNet arrive on first use."""

import logging
import shutil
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

log = logging.getLogger(__name__)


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
        self._import_errors: dict[ModelName, str] = {}
        self._loaded: dict[ModelName, Any] = {}
        self._locks = {name: threading.Lock() for name in MODELS}

    def parser(self) -> "Language | None":
        loaded: Language | None = self.load("parser")
        return loaded

    def embedder(self) -> Embed | None:
        loaded: Embed | None = self.load("embedder")
        return loaded

    def has(self, name: ModelName) -> bool:
        return name in self._loaded or (name not in self._import_errors and self._path(name).is_dir())

    def missing(self) -> list[ModelName]:
        return [name for name in MODELS if not self.has(name)]

    def advice(self, name: ModelName) -> str | None:
        """What to do about a model that is missing."""
        if error := self._import_errors.get(name):
            return f"The library that runs it does not load ({error}); mend or reinstall that."
        if not self.has(name):
            return "Run `kinmark index` while online to get it; pages are then analysed again."
        return None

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
                    except MemoryError:
                        raise
                    except ImportError as error:
                        self._import_errors[name] = _first_line(error)
                        log.warning("Going on without %s. %s", MODELS[name].title, self.advice(name))
                    except Exception as error:  # noqa: BLE001 - each library has its own errors for a bad file
                        log.warning("Dropped %s: %r", MODELS[name].title, error)
                        shutil.rmtree(self._path(name), ignore_errors=True)
        return self._loaded.get(name)


def install(target: Path, title: str, download: Callable[[Path], Path]) -> None:
    """Put a download in place, whole or not at all, unless it is there already."""
    target.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{target}.lock"):
        if target.is_dir():
            return
        # Always the same folder, so that what a killed download left is cleared by the next.
        scratch = Path(f"{target}.part")
        shutil.rmtree(scratch, ignore_errors=True)
        try:
            scratch.mkdir()
            download(scratch).rename(target)
        except Exception as error:
            raise KinmarkError(
                f"Could not get {title}: {_first_line(error)}. `kinmark index` tries again."
            ) from error
        finally:
            shutil.rmtree(scratch, ignore_errors=True)


def _first_line(error: Exception) -> str:
    return (str(error).strip() or repr(error)).splitlines()[0][:200].rstrip(".")
