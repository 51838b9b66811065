/** Search of the library, as the popup and the panel show it. */

import { companion, openLibrary } from "../shared/companion.js";
import { pageCard } from "../ui/card.js";
import { button, fill, h } from "../ui/dom.js";
import { latestOnly } from "../ui/latest.js";
import { count } from "../ui/numbers.js";

const SHOWN = 10;
const TYPING_PAUSE_MS = 100;

/** @param {HTMLElement} usual What the results stand in for while there is a query. */
export function librarySearch(usual) {
  const nextSignal = latestOnly();
  let shown = Promise.resolve();
  const input = h("input", {
    type: "search",
    placeholder: "Search your library",
    "aria-label": "Search your library",
    oninput: () => {
      shown = run();
    },
    onkeydown: onKey,
  });
  const summary = h("p", { class: "muted", role: "status" });
  const list = h("div", { class: "cards", onkeydown: onKey });
  const results = h("section", { id: "results", hidden: true, "aria-label": "Results" }, summary, list);

  /** @param {string} query */
  function search(query) {
    input.value = query;
    input.focus();
    shown = run();
  }

  async function run() {
    const [signal, q] = [nextSignal(), input.value];
    results.hidden = !q.trim();
    usual.hidden = !results.hidden;
    if (results.hidden) return draw([], "");
    results.ariaBusy = "true";
    await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS));
    try {
      const found = await companion.get("search", { q, limit: SHOWN }, signal);
      const all = button("Show all", () => openLibrary(`/?${new URLSearchParams({ q })}`), "link");
      if (!found.total) return draw([], "Nothing in your library matches. Try fewer or other words.");
      const corrected = found.corrected ? ` for “${found.corrected}”` : "";
      draw(found.results, `${count(found.total, "page")}${corrected}. `, found.total > SHOWN && all);
    } catch (error) {
      if (!signal.aborted) draw([], /** @type {Error} */ (error).message);
    }
  }

  /** @type {(pages: import("../ui/card.js").Card[], ...words: import("../ui/dom.js").Child[]) => void} */
  function draw(pages, ...words) {
    /** @param {string} tag */
    const onTag = (tag) => search(`tag:"${tag}"`);
    results.ariaBusy = null;
    fill(summary, ...words);
    fill(
      list,
      pages.map((page) => pageCard(page, { compact: true, onTag })),
    );
  }

  /** @param {KeyboardEvent} event Arrows walk the results, and Enter in the field opens the first. */
  async function onKey(event) {
    const links = () => /** @type {HTMLElement[]} */ ([...list.querySelectorAll("a.card-title")]);
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing) return;
    if (step) {
      event.preventDefault();
      const stops = [input, ...links()];
      stops[stops.indexOf(/** @type {HTMLElement} */ (event.target)) + step]?.focus();
    } else if (event.key === "Enter" && event.target === input) {
      await shown;
      links()[0]?.click();
    }
  }

  return { input, results, search };
}
