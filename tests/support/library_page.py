"""The library page as a test uses it."""

import json
from pathlib import Path
from urllib.parse import parse_qs, urlencode

import pytest

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
# A file of the page's origin that runs no script, from which its storage can be set.
QUIET_FILE = "/extension/ui/theme.css"


class LibraryPage:
    """A `Browser` on a companion's page: whatever is not defined here is the browser's."""

    def __init__(self, browser, kinmark):
        self.browser = browser
        self.kinmark = kinmark

    def __getattr__(self, name):
        return getattr(self.browser, name)

    def store(self, items):
        """Make these all that the page has stored."""
        self.visit(self.kinmark.origin + QUIET_FILE)
        self.run("localStorage.clear(); Object.assign(localStorage, args[0])", items)

    def open(self, view="", **params):
        """Load the page afresh: `open("organise", folder=["Work"])`."""
        if "folder" in params:
            params["folder"] = json.dumps(params["folder"])
        self.visit("about:blank")
        self.visit(f"{self.kinmark.origin}/#/{view}{'?' * bool(params)}{urlencode(params, doseq=True)}")
        self.wait(lambda: self.all("main h1"))

    def save(self, title, **fields):
        """Save a page through the API, and give it back."""
        url = f"https://example.org/{'-'.join(title.lower().split())}"
        return self.kinmark.post("bookmarks", **{"url": url, "title": title} | fields)["bookmark"]

    def saved(self, bookmark):
        """The page as the library has it now."""
        return self.kinmark.get(f"bookmarks/{bookmark['id']}")["bookmark"]

    def params(self):
        return parse_qs(self.driver.current_url.partition("?")[2])

    def titles(self):
        return self.texts(".rows .card-title")

    def await_titles(self, *titles):
        self.wait(lambda: self.titles() == list(titles))

    def labelled(self, label):
        """The control with this label, visible or for screen readers."""
        script = """return [...document.querySelectorAll("a, button, input, select, textarea")].findLast(
            (control) => control.checkVisibility({visibilityProperty: true})
                && [control.ariaLabel, control.labels?.[0]?.textContent].includes(arguments[0]))"""
        return self.wait(lambda: self.driver.execute_script(script, label))

    def use(self, label):
        """Click the control with this label."""
        self.wait(lambda: self.labelled(label).click() or True)

    def serious_findings(self, scheme):
        """What axe-core holds against the screen, in "light" or "dark"."""
        if not AXE.exists():
            pytest.skip("axe-core is missing: run `npm ci`.")
        if not self.driver.execute_script("return 'axe' in window"):
            self.driver.execute_script(AXE.read_text("utf8"))
        script = """document.documentElement.style.colorScheme = args[0];
            const {violations} = await window.axe.run({preload: false, resultTypes: ["violations"]});
            return violations.filter(({impact}) => ["serious", "critical"].includes(impact))
                .flatMap(({id, nodes}) => nodes.map(({html}) => `${id}: ${html}`))"""
        return self.run(script, scheme)
