"""The companion's helper processes: each runs a module of this package, and exits with its parent."""

import os
import subprocess
import sys
import threading
from contextlib import suppress
from importlib import import_module
from queue import SimpleQueue

LOW_PRIORITY = 15


def start(
    module: str, *arguments: object, stdout: int | None = None, low_priority: bool = False
) -> subprocess.Popen[bytes]:
    """Run the module's `main` on a queue of the lines that it is told, and on the arguments as text."""
    # On Windows the interpreter is the child of a launcher, and takes its priority at birth.
    flags = ["CREATE_NO_WINDOW", *["IDLE_PRIORITY_CLASS"] * low_priority]
    child = subprocess.Popen(
        [sys.executable, "-P", "-m", __name__, module, *map(str, arguments)],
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
    """Return once it has gone, so that the library can be moved or removed."""
    child.kill()
    if child.stdin:
        with suppress(OSError):
            child.stdin.close()
    child.wait()


def _follow_parent() -> SimpleQueue[bytes]:
    """In a child: hear what it is told, and exit at once when its parent dies."""
    # On Windows, a read that waits on standard input holds up the loading of compiled libraries.
    from_parent = os.fdopen(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    lines: SimpleQueue[bytes] = SimpleQueue()

    def listen() -> None:
        for line in from_parent:
            lines.put(line)
        os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    return lines


if __name__ == "__main__":
    # Before the module's imports: on a busy machine they take seconds, in which the parent may go.
    told = _follow_parent()
    import_module(sys.argv[1]).main(told, *sys.argv[2:])
