"""Starts the companion when the user logs in, by each system's own mechanism."""

import contextlib
import importlib
import os
import plistlib
import re
import subprocess
import sys
from pathlib import Path

from companion import settings
from companion.errors import KinmarkError

NAME = "Kinmark"
_RUN_KEY = r"Software\Microsoft\Windows\CurrentVersion\Run"
_LONGEST_RUN_LINE = 260


def command(*, defaults: bool = True) -> list[str]:
    """A login session has none of this shell's variables, so the command carries the settings."""
    python = Path(sys.executable)
    windowless = python.with_name("pythonw.exe")
    places = {"home": settings.home(), "port": settings.port(), "models": settings.models_folder()}
    words = [
        str(windowless if windowless.exists() else python),
        "-P",
        "-m",
        "companion",
        "serve",
        "--no-browser",
    ]
    for name, value in places.items():
        if defaults or os.environ.get(f"KINMARK_{name.upper()}"):
            words += [f"--{name}", str(value)]
    return words


def switch(on: bool, *, system: str = sys.platform) -> str:
    """Returns where the entry is, or was."""
    if system == "win32":
        return _switch_in_registry(on)
    if system == "darwin":
        path = Path.home() / "Library" / "LaunchAgents" / "kinmark.companion.plist"
        entry = plistlib.dumps({"Label": path.stem, "ProgramArguments": command(), "RunAtLoad": True})
    else:
        path = (
            Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")
            / "autostart"
            / "kinmark.desktop"
        )
        line = " ".join(map(_desktop_argument, command()))
        entry = f"[Desktop Entry]\nType=Application\nName={NAME}\nExec={line}\nTerminal=false\n".encode()
    if on:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(entry)
    else:
        path.unlink(missing_ok=True)
    return str(path)


def _desktop_argument(word: str) -> str:
    """The Desktop Entry Specification escapes twice: once for the quotes, once for the file."""
    quoted = re.sub(r'["`$\\]', r"\\\g<0>", word).replace("%", "%%")
    return '"' + quoted.replace("\\", "\\\\").replace("\n", "\\n") + '"'


def _switch_in_registry(on: bool) -> str:
    winreg = importlib.import_module("winreg")
    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, _RUN_KEY) as key:
        if on:
            winreg.SetValueEx(key, NAME, 0, winreg.REG_SZ, _run_line())
        else:
            with contextlib.suppress(FileNotFoundError):
                winreg.DeleteValue(key, NAME)
    return rf"HKEY_CURRENT_USER\{_RUN_KEY}"


def _run_line() -> str:
    """Windows passes over a line that is too long, without a word."""
    line = subprocess.list2cmdline(command(defaults=False))
    if len(line) > _LONGEST_RUN_LINE:
        raise KinmarkError(
            f"Windows runs at most {_LONGEST_RUN_LINE} characters at login, and this is {len(line)}; "
            "give KINMARK_HOME or KINMARK_MODELS a shorter path."
        )
    return line
