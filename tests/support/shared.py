"""The evaluation data, which is not part of the project. Tests that read it skip where it is absent."""

import os
from pathlib import Path

import pytest

SHARED = Path(os.environ.get("KINMARK_SHARED") or Path(__file__).resolve().parents[3] / "shared")
needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="the evaluation data is absent")
