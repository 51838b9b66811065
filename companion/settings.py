"""Where things live. Each place has a per-user default and one environment variable."""

import os
from pathlib import Path

import platformdirs

from companion.errors import KinmarkError

# Below the ranges from which systems hand out ports at random.
DEFAULT_PORT = 27615


def home() -> Path:
    """The library's folder: KINMARK_HOME."""
    return _folder("KINMARK_HOME", platformdirs.user_data_path("kinmark", appauthor=False))


def models_folder() -> Path:
    """The cache of language models, which every library shares: KINMARK_MODELS."""
    return _folder("KINMARK_MODELS", platformdirs.user_cache_path("kinmark", appauthor=False) / "models")


def port() -> int:
    """The companion's port on 127.0.0.1: KINMARK_PORT."""
    given = os.environ.get("KINMARK_PORT", "").strip() or str(DEFAULT_PORT)
    if not (given.isdecimal() and 0 < int(given) < 65536):
        raise KinmarkError(f"KINMARK_PORT must be a number from 1 to 65535, not {given!r}.")
    return int(given)


def extension_source() -> Path:
    """The extension's files, which lie beside this package in a checkout and in the wheel alike."""
    return Path(__file__).resolve().parents[1] / "extension"


def use_one_core_for_arithmetic() -> None:
    """Call before numpy is imported. On our matrices its threads triple the cost, and save no time."""
    for variable in "OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS":
        os.environ[variable] = "1"


def _folder(variable: str, default: Path) -> Path:
    return Path(os.environ.get(variable) or default).expanduser().absolute()
