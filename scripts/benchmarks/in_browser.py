"""What the user waits for in Chromium, by the browser's own clock."""

from collections.abc import Iterator
from html import escape
from pathlib import Path
from typing import Any

from benchmarks.corpus import Corpus
from companion.library.extension import write_extension
from tests.support.browsers import ExtendedBrowser
from tests.support.search_pages import results_markup, serve_results
from tests.support.web import Web

SEARCHES, PAGES = 30, 10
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
            yield (
                "results appear → notes painted",
                [_search(browser, web, corpus) for _ in range(SEARCHES + 1)][1:],
            )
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


def _search(browser: Any, web: Any, corpus: Corpus) -> float:
    """From ten results entering a page until the last of their notes is painted."""
    results = [(page["url"], page["title"], page["description"]) for page in corpus.pages(10)]
    browser.visit(serve_results(web, "duckduckgo", [], style="article { margin-bottom: 8px !important }"))
    browser.wait(lambda: browser.frames("kinmark-box"))
    show = f'document.querySelector("section").innerHTML = args[0]; const at = {NOW};'
    # The driver is kept still meanwhile, since it would compete for the same cores.
    appeared = browser.run(
        f"{show} await new Promise((go) => setTimeout(go, 1200)); return at",
        results_markup("duckduckgo", results),
    )
    painted = []
    for frame in browser.frames("kinmark-note"):
        with browser.inside(frame):
            painted.append(browser.run(PAINTED))
    return float(max(painted) - appeared)
