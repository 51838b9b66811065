"""The companion's helper processes: each runs a module of this package, and exits with its parent."""

import os
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress

LOW_PRIORITY = 15


def start(
    module: str, *arguments: object, stdout: int | None = None, low_priority: bool = False
) -> subprocess.Popen[bytes]:
    """The module must call `follow_parent`."""
    # On Windows the interpreter is the child of a launcher, and takes its priority at birth.
    flags = ["CREATE_NO_WINDOW", *["IDLE_PRIORITY_CLASS"] * low_priority]
    child = subprocess.Popen(
        [sys.executable, "-P", "-m", module, *map(str, arguments)],
        stdin=subprocess.PIPE,
        stdout=stdout,
        # Ctrl-C is for the companion; the child follows when its input closes. In a session of its own,
        # Linux would schedule it apart from the companion, and a low priority would not count.
        process_group=0,
        creationflags=sum(getattr(subprocess, flag, 0) for flag in flags),
    )
    if low_priority and sys.platform != "win32":
        # From here and not by the child itself, whose imports alone take a second.
        with suppress(OSError):
            if os.getpriority(os.PRIO_PROCESS, child.pid) < LOW_PRIORITY:
                os.setpriority(os.PRIO_PROCESS, child.pid, LOW_PRIORITY)
    return child


def tell(child: subprocess.Popen[bytes], line: bytes = b"") -> None:
    """A child that has ended is told nothing."""
    if child.stdin:
        with suppress(OSError, ValueError):
            child.stdin.write(line + b"\n")
            child.stdin.flush()


def dismiss(child: subprocess.Popen[bytes]) -> None:
    if child.stdin:
        with suppress(OSError):
            child.stdin.close()


def follow_parent(on_line: Callable[[bytes], object]) -> None:
    """In a child: hear what it is told, and exit at once when it is dismissed or its parent dies."""
    # On Windows, a read that waits on standard input holds up the loading of compiled libraries.
    from_parent = os.fdopen(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

    def listen() -> None:
        for line in from_parent:
            on_line(line)
        os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
