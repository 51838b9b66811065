"""Sets up the checkout's virtual environment. Standard library only: it runs before anything is installed."""

from __future__ import annotations

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")
LOCK = ROOT / "requirements.lock"


def run(*command: object) -> None:
    """Run a step of the set-up, and stop with a plain message if it fails."""
    words = [str(word) for word in command]
    if subprocess.run(words, cwd=ROOT).returncode:
        sys.exit(f"This step failed, for the reason shown above: {' '.join(words)}")


def is_current(name: str, *sources: Path) -> bool:
    stamp = VENV / f"{name}.stamp"
    return stamp.exists() and stamp.read_text() == _digest(sources)


def mark_current(name: str, *sources: Path) -> None:
    (VENV / f"{name}.stamp").write_text(_digest(sources))


def prepare(*, for_development: bool) -> None:
    """Install Kinmark at the locked versions, unless that has been done since they last changed."""
    if sys.version_info < (3, 11):  # noqa: UP036 - this runs under whatever Python the user has
        sys.exit(f"Kinmark needs Python 3.11 or later; this is {sys.version.split()[0]}.")
    sources = ROOT / "pyproject.toml", LOCK
    name = "development" if for_development else "runtime"
    if PYTHON.exists() and (is_current(name, *sources) or is_current("development", *sources)):
        return
    print(f"Setting up {VENV}. The first time, this takes a few minutes.", flush=True)
    run(sys.executable, "-m", "venv", VENV)
    versions = "--requirement" if for_development else "--constraint"
    run(
        PYTHON,
        "-m",
        "pip",
        "install",
        "--quiet",
        "--disable-pip-version-check",
        versions,
        LOCK,
        "--editable",
        ROOT,
    )
    mark_current(name, *sources)


def hand_over(*arguments: str) -> None:
    """Become the environment's Python, so that signals and the exit code are its own."""
    command = [str(PYTHON), *arguments]
    sys.stdout.flush()
    if os.name != "nt":
        os.execv(PYTHON, command)
    try:
        sys.exit(subprocess.run(command).returncode)
    except KeyboardInterrupt:
        sys.exit(130)


def _digest(sources: tuple[Path, ...]) -> str:
    return hashlib.sha256(
        b"".join([str(ROOT).encode(), *(source.read_bytes() for source in sources)])
    ).hexdigest()
