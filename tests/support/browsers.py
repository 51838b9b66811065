"""A browser as a test uses it, with or without the extension."""

import contextlib
import shutil

from selenium import common
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

from tests.support.drivers import HEIGHT, STARTERS, WIDTH

PATIENCE = 45
PASSING = (
    common.DetachedShadowRootException,
    common.ElementClickInterceptedException,
    common.ElementNotInteractableException,
    common.NoSuchElementException,
    common.StaleElementReferenceException,
)
"""What a page that is being redrawn can raise."""
CONSOLE = "options/console.html"
"""An empty page that tests add to the extension, from which they call the browser's extension API."""


class Browser:
    def __init__(self, name, web, downloads, extension=None):
        self.name = name
        self.downloads = downloads
        self.driver, self.origin = STARTERS[name](web.server_port, downloads, extension)
        self.driver.set_script_timeout(PATIENCE)
        self._kept = [self.driver.current_window_handle]

    def quit(self):
        self.driver.quit()

    def reset(self):
        """Back to one empty tab."""
        for handle in set(self.driver.window_handles) - set(self._kept):
            self.driver.switch_to.window(handle)
            self.driver.close()
        self.driver.switch_to.window(self._kept[0])
        self.driver.get("about:blank")
        self.driver.set_window_size(WIDTH, HEIGHT)
        shutil.rmtree(self.downloads)
        self.downloads.mkdir()

    def visit(self, url, *, new_tab=False):
        if new_tab:
            self.driver.switch_to.new_window("tab")
        self.driver.get(url)

    def wait(self, condition, seconds=PATIENCE):
        """The first true result of `condition()`."""
        try:
            return WebDriverWait(self.driver, seconds, 0.1, PASSING).until(lambda _: condition())
        except common.TimeoutException:
            shown = self.driver.execute_script("return document.body?.innerText.slice(0, 800)")
            raise AssertionError(f"Waited in vain. The page shows:\n{shown}") from None

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def texts(self, selector):
        """What the visible matches say, now."""
        script = """return [...document.querySelectorAll(arguments[0])]
            .filter((element) => element.checkVisibility()).map((element) => element.innerText.trim())"""
        return self.driver.execute_script(script, selector)

    def find(self, selector, text=""):
        """Wait for a visible match that holds `text`."""
        script = """return [...document.querySelectorAll(arguments[0])]
            .find((element) => element.checkVisibility() && element.textContent.includes(arguments[1]))"""
        return self.wait(lambda: self.driver.execute_script(script, selector, text))

    def click(self, selector, text=""):
        self.wait(lambda: self.find(selector, text).click() or True)

    def press(self, *keys):
        """Type into whatever has the focus."""
        ActionChains(self.driver).send_keys(*keys).perform()

    def run(self, script, *arguments):
        """The result of the body of an async function, which gets `args`, in the current page."""
        wrapper = f"""const args = [...arguments], done = args.pop();
            (async () => {{ {script} }})()
                .then((value) => done({{value}}), (failure) => done({{failure: `${{failure}}`}}))"""
        outcome = self.driver.execute_async_script(wrapper, *arguments)
        assert "failure" not in outcome, outcome["failure"]
        return outcome.get("value")

    def frames(self, host):
        """The iframe within each element that matches `host`, though its shadow root be closed."""

        def look():
            roots = [element.shadow_root for element in self.all(host)]
            return [frame for root in roots for frame in root.find_elements(By.CSS_SELECTOR, "iframe")]

        # A host can be replaced between two commands. In a tuple, even no frames are an answer.
        return self.wait(lambda: (look(),))[0]

    @contextlib.contextmanager
    def inside(self, frame):
        self.driver.switch_to.frame(frame)
        try:
            yield
        finally:
            self.driver.switch_to.default_content()

    def download(self, pattern):
        """Wait for a downloaded file."""
        return self.wait(lambda: next((f for f in self.downloads.glob(pattern) if f.stat().st_size), None))


class ExtendedBrowser(Browser):
    """With the extension loaded from `extension`, a folder that `kinmark extension` wrote."""

    def __init__(self, name, web, downloads, extension):
        (extension / CONSOLE).write_text("<!doctype html><title>Console</title>")
        super().__init__(name, web, downloads, extension)
        self.driver.switch_to.new_window("tab")
        self._kept.append(self.driver.current_window_handle)
        self.wait(lambda: self.visit(f"{self.origin}/{CONSOLE}") or self.driver.title == "Console")
        self.driver.switch_to.window(self._kept[0])

    def reset(self):
        """Also forgets the extension's settings and its outbox."""
        super().reset()
        script = """await chrome.storage.local.clear();
            const {onShelf} = await import("/background/shelves.js");
            // The lock waits for a delivery in flight, which would land in the next test's library.
            for (const shelf of ["outbox", "bookmarks"])
                await navigator.locks.request(shelf, () => onShelf(shelf, (store) => store.clear()));"""
        self.in_extension(script)

    def in_extension(self, script, *arguments):
        """`run`, in a page of the extension. The script also gets `tab`: the current tab, still active."""
        here, url = self.driver.current_window_handle, self.driver.current_url
        self.driver.switch_to.window(self._kept[1])
        find_tab = """const shown = args.pop(), tabs = await chrome.tabs.query({});
            const tab = tabs.findLast(({url}) => url === shown) ?? tabs.find(({url}) => !url) ?? tabs[0];
            await chrome.tabs.update(tab.id, {active: true});"""
        try:
            return self.run(find_tab + script, *arguments, url)
        finally:
            self.driver.switch_to.window(here)

    def open_popup(self):
        """The popup for the current tab, in a tab of its own, where keys and clicks are real."""
        self._open_beside("popup/popup.html")

    def open_panel(self):
        """The same, for the side panel."""
        self._open_beside("panel/panel.html")

    def open_options(self):
        self.visit(f"{self.origin}/options/options.html", new_tab=True)

    def back_to_page(self):
        """To the first tab."""
        self.driver.switch_to.window(self._kept[0])

    def stop_background(self):
        """As the browser does after some seconds without an event."""
        if self.name == "chromium":
            self.driver.execute_cdp_cmd("ServiceWorker.enable", {})
            self.driver.execute_cdp_cmd("ServiceWorker.stopAllWorkers", {})
            return
        with self.driver.context("chrome"):
            script = """const {extension} = WebExtensionPolicy.getByHostname(args[0]);
                await extension.terminateBackground({disableResetIdleForTest: true})"""
            self.run(script, self.origin.removeprefix("moz-extension://"))

    def _open_beside(self, path):
        # It takes the active tab for its subject, so it stays behind until it has drawn something.
        # The driver makes the tab, because Chromium's does not list one that began as an extension's page.
        # It may not close itself, because Firefox's driver then sends its next command to some other tab.
        subject = self.driver.current_window_handle
        self.driver.switch_to.new_window("tab")
        opened = self.driver.current_window_handle
        self.driver.switch_to.window(subject)
        script = """const tabId = Math.max(...tabs.map(({id}) => id));
            await chrome.tabs.update(tabId, {url: chrome.runtime.getURL(args[0])});
            const drawn = (view) => view.document.querySelector("main > *");
            while (!chrome.extension.getViews({tabId}).some(drawn)) await chrome.tabs.get(tabId);
            chrome.extension.getViews({tabId})[0].close = () => {};"""
        self.in_extension(script, path)
        self.driver.switch_to.window(opened)
        if self.name == "firefox":
            # It may put a new tab's focus in the address bar just after the driver has given it to the page.
            self.wait(lambda: self.run("return document.hasFocus()") or self.driver.switch_to.window(opened))
