"""Starts Chromium or Firefox, headless, with loopback as all of its network."""

import hashlib
import json
import os
import shutil

from selenium import webdriver

FIREFOX_UUID = "0e6f6d1c-3b0a-4c55-8f1e-5a3d2b7c9e10"
WIDTH, HEIGHT = 1400, 1000


def start_chromium(proxy_port, downloads, extension):
    """The driver, and the extension's origin."""
    options = webdriver.ChromeOptions()
    if binary := shutil.which("chromium") or shutil.which("chromium-browser"):
        options.binary_location = binary
    else:
        # Branded Chrome ignores --load-extension. Naming a version makes Selenium fetch Chrome for Testing.
        options.browser_version = "beta"
    flags = [
        "--headless",
        "--disable-gpu",
        "--disable-dev-shm-usage",
        "--disable-background-networking",
        "--disable-component-update",
        "--ignore-certificate-errors",
        f"--window-size={WIDTH},{HEIGHT}",
        f"--proxy-server=127.0.0.1:{proxy_port}",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ]
    if os.name == "posix" and os.geteuid() == 0:
        flags.append("--no-sandbox")
    preferences = {"download.default_directory": str(downloads)}
    origin = None
    if extension:
        flags.append(f"--load-extension={extension}")
        digest = hashlib.sha256(str(extension).encode("utf-16-le" if os.name == "nt" else "utf8")).hexdigest()
        name = "".join(chr(ord("a") + int(digit, 16)) for digit in digest[:32])
        origin = f"chrome-extension://{name}"
        # No driver can answer the prompt for an optional permission, but one once given is not asked for.
        preferences[f"extensions.settings.{name}.runtime_granted_permissions.api"] = ["bookmarks"]
        preferences[f"extensions.settings.{name}.incognito"] = True
    for flag in flags:
        options.add_argument(flag)
    options.add_experimental_option("prefs", preferences)
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    service = webdriver.ChromeService(shutil.which("chromedriver") if binary else None)
    return webdriver.Chrome(options, service), origin


def start_firefox(proxy_port, downloads, extension):
    """The driver, and the extension's origin."""
    options = webdriver.FirefoxOptions()
    if binary := shutil.which("firefox-esr") or shutil.which("firefox"):
        options.binary_location = binary
    for flag in "--headless", f"--width={WIDTH}", f"--height={HEIGHT}":
        options.add_argument(flag)
    options.accept_insecure_certs = True
    preferences = {
        "network.proxy.type": 1,
        "network.proxy.http": "127.0.0.1",
        "network.proxy.http_port": proxy_port,
        "network.proxy.ssl": "127.0.0.1",
        "network.proxy.ssl_port": proxy_port,
        "network.proxy.failover_direct": False,
        "network.proxy.allow_bypass": False,
        "network.trr.mode": 5,
        "network.dns.forceResolve": "127.0.0.1",
        "network.captive-portal-service.enabled": False,
        "network.connectivity-service.enabled": False,
        "network.stricttransportsecurity.preloadlist": False,
        "browser.download.folderList": 2,
        "browser.download.dir": str(downloads),
        "browser.download.alwaysOpenPanel": False,
        "dom.ipc.processPrelaunch.enabled": False,
        "extensions.webextOptionalPermissionPrompts": False,
    }
    if extension:
        manifest = json.loads((extension / "manifest.json").read_bytes())
        name = manifest["browser_specific_settings"]["gecko"]["id"]
        preferences["extensions.webextensions.uuids"] = json.dumps({name: FIREFOX_UUID})
    for preference, value in preferences.items():
        options.set_preference(preference, value)
    service = webdriver.FirefoxService(shutil.which("geckodriver"), service_args=["--allow-system-access"])
    driver = webdriver.Firefox(options, service)
    if not extension:
        return driver, None
    driver.execute("INSTALL_ADDON", {"path": str(extension), "temporary": True, "allowPrivateBrowsing": True})
    return driver, f"moz-extension://{FIREFOX_UUID}"


STARTERS = {"chromium": start_chromium, "firefox": start_firefox}
