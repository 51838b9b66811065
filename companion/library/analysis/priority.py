"""Work that nobody is waiting for gives way to the user's."""

import sys


def lower_priority() -> None:
    """Of this process. It may be lower already, and only an administrator could raise it again."""
    import psutil

    process = psutil.Process()
    process.nice(psutil.IDLE_PRIORITY_CLASS if sys.platform == "win32" else max(15, process.nice()))
