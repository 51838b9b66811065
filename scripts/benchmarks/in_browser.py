"""What the user waits for in Chromium, by the browser's own clock."""

import time
from collections.abc import Callable, Iterator
from html import escape
from pathlib import Path
from typing import Any

from benchmarks.corpus import Corpus
from companion.library.extension import write_extension
from tests.support.browsers import ExtendedBrowser
from tests.support.search_pages import results_markup, serve_results
from tests.support.web import Web

Results = list[tuple[str, str, str]]
SEARCHES, PAGES = 30, 10
# The driver is kept still while frames load, since it would compete for the same cores.
STILL_SECONDS = 1.2
COMPACT = "article { margin-bottom: 8px !important }"
NOW = "performance.timeOrigin + performance.now()"
# The moment at which the current frame first painted text.
PAINTED = """return new Promise((resolve) => new PerformanceObserver((list) => {
    const [paint] = list.getEntriesByName("first-contentful-paint");
    if (paint) resolve(performance.timeOrigin + paint.startTime);
  }).observe({type: "paint", buffered: true}))"""
# Opens one of the extension's pages beside the current tab, and times it until it shows a selector.
UNTIL_SHOWN = """const began = performance.now();
  const {id} = await chrome.tabs.create({url: args[0], active: false});
  const ready = () => chrome.extension.getViews({tabId: id})[0]?.document.querySelector(args[1]);
  while (!ready()) await chrome.tabs.get(id);
  const taken = performance.now() - began;
  await chrome.tabs.remove(id);
  return taken"""
SAVE = """const {ask} = await import("/shared/messages.js"), began = performance.now();
  if (await ask("save", {url: tab.url, tabId: tab.id, fields: {}}) !== "saved") throw new Error("Not saved");
  return performance.now() - began"""


def measure(product: Any, corpus: Corpus, folder: Path) -> Iterator[tuple[str, list[float]]]:
    """Each feature with its milliseconds, less the first, which loads what it needs."""
    write_extension(product.home, "chromium", product.port, folder / "extension")
    with Web() as web:
        browser = ExtendedBrowser("chromium", web, folder, folder / "extension")
        try:
            # A frame that is out of view is not painted.
            browser.driver.set_window_size(1400, 1500)
            for feature, show in (
                ("results enter an open page → notes painted", _add_to_open_page),
                ("results load with their page → notes painted", _load_with_page),
            ):
                yield feature, [_search(browser, web, corpus, show) for _ in range(SEARCHES + 1)][1:]
            for feature, script, arguments in (
                ("popup → tags on offer", UNTIL_SHOWN, ["/popup/popup.html", ".suggestions button"]),
                ("panel → keywords", UNTIL_SHOWN, ["/panel/panel.html", "[data-word]"]),
                ("save with the page's text", SAVE, []),
            ):
                taken = []
                for page in corpus.pages(PAGES + 1, text_words=1000):
                    browser.visit(
                        web.serve(page["url"], f"<title>{escape(page['title'])}</title><p>{page['text']}")
                    )
                    taken.append(browser.in_extension(script, *arguments))
                yield feature, taken[1:]
        finally:
            browser.quit()
            web.shutdown()


def _add_to_open_page(browser: Any, web: Any, results: Results) -> float:
    browser.visit(serve_results(web, "duckduckgo", [], style=COMPACT))
    browser.wait(lambda: browser.frames("kinmark-box"))
    show = f'document.querySelector("section").innerHTML = args[0]; return {NOW}'
    appeared = browser.run(show, results_markup("duckduckgo", results))
    time.sleep(STILL_SECONDS)
    return float(appeared)


def _load_with_page(browser: Any, web: Any, results: Results) -> float:
    browser.visit(serve_results(web, "duckduckgo", results, style=COMPACT))
    time.sleep(STILL_SECONDS)
    return float(browser.run(PAINTED))


def _search(browser: Any, web: Any, corpus: Corpus, show: Callable[[Any, Any, Results], float]) -> float:
    """From the moment at which `show` put ten results on view until the last of their notes is painted."""
    results = [(page["url"], page["title"], page["description"]) for page in corpus.pages(10)]
    appeared = show(browser, web, results)
    browser.wait(lambda: len(browser.frames("kinmark-note")) == len(results))
    painted = []
    for frame in browser.frames("kinmark-note"):
        with browser.inside(frame):
            painted.append(browser.run(PAINTED))
    return float(max(painted) - appeared)
