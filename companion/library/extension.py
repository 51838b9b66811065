"""Writes the browser extension with this companion's port and token inside."""

import json
import shutil
from pathlib import Path
from typing import Any, Literal

from companion import __version__, access, settings
from companion.errors import KinmarkError

Browser = Literal["chromium", "firefox"]
CONNECTION = "connection.json"
"""Not among the manifest's web-accessible resources, so no web page can read it."""


def manifest_for(browser: Browser) -> dict[str, Any]:
    """The one manifest, less the keys that only the other browser knows and this one warns of."""
    manifest: dict[str, Any] = json.loads((settings.extension_source() / "manifest.json").read_bytes())
    manifest["version"] = __version__
    if browser == "chromium":
        del (
            manifest["background"]["scripts"],
            manifest["sidebar_action"],
            manifest["browser_specific_settings"],
        )
    else:
        del manifest["background"]["service_worker"], manifest["side_panel"]
        manifest.pop("minimum_chrome_version", None)
        manifest["permissions"].remove("sidePanel")
    return manifest


def copy_extension(browser: Browser, folder: Path) -> None:
    """The extension as the browsers' stores take it, with no secret inside."""
    shutil.copytree(settings.extension_source(), folder, dirs_exist_ok=True, copy_function=shutil.copyfile)
    (folder / "manifest.json").write_text(json.dumps(manifest_for(browser), indent=2), encoding="utf8")


def default_folder(home: Path, browser: Browser) -> Path:
    return home / f"extension-{browser}"


def write_extension(home: Path, browser: Browser, port: int, folder: Path) -> None:
    if folder.is_dir() and any(folder.iterdir()) and not (folder / CONNECTION).exists():
        raise KinmarkError(f"{folder} holds other files; name a new or empty folder for the extension.")
    token = access.api_token(home)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / CONNECTION).touch(mode=0o600)
    (folder / CONNECTION).write_text(json.dumps({"port": port, "token": token}), encoding="utf8")
    copy_extension(browser, folder)
