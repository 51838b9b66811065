"""spaCy's small English pipeline, from its makers' archive or from conda-forge's build of it."""

import shutil
import subprocess
from pathlib import Path
from typing import TYPE_CHECKING

from companion.library.jobs import Progress

if TYPE_CHECKING:
    from spacy.language import Language

NAME = "en_core_web_sm-3.8.0"
ARCHIVE = f"https://github.com/explosion/spacy-models/releases/download/{NAME}/{NAME}.tar.gz"
SHA256 = "14a2f31bc476af87019819ea8c9948fabdfd473a442edd6b1cba62bf0c2c0f55"
CONDA_PACKAGE = "spacy-model-en_core_web_sm=3.8.0"


def download(scratch: Path, progress: Progress) -> Path:
    progress(0, None)
    if micromamba := shutil.which("micromamba"):
        command = [micromamba, "create", "-y", "-p", str(scratch / "conda"), "--no-deps", "--always-copy"]
        subprocess.run([*command, "-c", "conda-forge", CONDA_PACKAGE], check=True, capture_output=True)
    else:
        import pooch

        pooch.get_logger().setLevel("WARNING")
        bar = _Bar(progress)
        pooch.retrieve(ARCHIVE, f"sha256:{SHA256}", path=scratch, processor=pooch.Untar(), progressbar=bar)
    return next(scratch.rglob("config.cfg")).parent


def load(folder: Path) -> "Language":
    import spacy

    return spacy.load(folder, exclude=["ner", "senter"])


class _Bar:
    """A progress report in the shape that pooch expects."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._done = self.total = 0

    def update(self, size: int) -> None:
        self._done += size
        self._progress(min(self._done, self.total), self.total or None)

    def reset(self) -> None:
        self._done = 0

    def close(self) -> None:
        pass
