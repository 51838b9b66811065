import configparser
import plistlib
import subprocess
import sys
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

from companion import settings
from companion.errors import KinmarkError
from companion.library import autostart
from tests.support.product import wait_until


@pytest.fixture(autouse=True)
def user(tmp_path, monkeypatch):
    for name in "HOME", "USERPROFILE":
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("KINMARK_HOME", str(tmp_path / "my $library 100%"))


def test_linux(tmp_path):
    entry = configparser.RawConfigParser()
    entry.read(autostart.switch(True, system="linux"))
    assert r'my \\$library 100%%" "--port"' in entry["Desktop Entry"]["Exec"]
    for _ in range(2):
        autostart.switch(False, system="linux")
    assert list((tmp_path / "config" / "autostart").iterdir()) == []


def test_macos(tmp_path):
    autostart.switch(True, system="darwin")
    (path,) = (tmp_path / "Library" / "LaunchAgents").iterdir()
    assert plistlib.loads(path.read_bytes()) == {
        "Label": "kinmark.companion",
        "ProgramArguments": autostart.command(),
        "RunAtLoad": True,
    }


def test_windows(monkeypatch):
    values = {}
    registry = SimpleNamespace(
        HKEY_CURRENT_USER=0,
        REG_SZ=1,
        CreateKey=MagicMock(),
        SetValueEx=lambda key, name, reserved, kind, value: values.update({name: value}),
        DeleteValue=lambda key, name: values.pop(name),
    )
    monkeypatch.setitem(sys.modules, "winreg", registry)
    monkeypatch.setattr(sys, "executable", "python.exe")
    monkeypatch.setenv("KINMARK_HOME", "/my library")
    for name in "KINMARK_PORT", "KINMARK_MODELS":
        monkeypatch.delenv(name, raising=False)
    autostart.switch(True, system="win32")
    assert values["Kinmark"].endswith(f'serve --no-browser --home "{settings.home()}"')
    monkeypatch.setenv("KINMARK_MODELS", "m" * 200)
    with pytest.raises(KinmarkError, match="at most 260"):
        autostart.switch(True, system="win32")
    autostart.switch(False, system="win32")
    assert values == {}


def test_the_command_serves_the_library_without_this_shells_variables(product, models, monkeypatch):
    places = {"KINMARK_HOME": product.home, "KINMARK_PORT": product.port, "KINMARK_MODELS": models.folder}
    with monkeypatch.context() as shell:
        for name, value in places.items():
            shell.setenv(name, str(value))
        command = autostart.command()
    product.server = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    assert wait_until(product.answers)["home"] == str(product.home)
