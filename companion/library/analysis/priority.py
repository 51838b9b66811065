"""Work that nobody is waiting for gives way to the user's."""

import sys
from contextlib import suppress


def lower_priority(pid: int) -> None:
    """It may be lower already, and only an administrator could raise it again."""
    import psutil

    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(pid)
        process.nice(psutil.IDLE_PRIORITY_CLASS if sys.platform == "win32" else max(15, process.nice()))
