/** Follows a search page as it changes, and gives each result one note and the page one box. */

import { createBox, createNote, placeBox, placeNotes, themeOf } from "./hosts.js";
import { answer, askBackground } from "./messages.js";
import { findResults, queryInAddress, queryInField, readResult, seemsToHaveResults } from "./results.js";

/** @import { Layout } from "../engines.js" */
/** @import { Host, Theme } from "./hosts.js" */
/** @import { Batch } from "./messages.js" */
/** @import { Result } from "./results.js" */
/** @typedef {{id: string, result: Result, batch: Batch, element: HTMLElement}} PlacedNote */

const RESULTS_IN_A_BATCH = 20;
const PAGING = ["start", "first", "offset", "page", "pageno", "s"];

/** Frames prove by their id that they are ours: a page can embed them too, but cannot guess one. */
const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

class SearchPage {
  /** @type {Map<Element, PlacedNote>} */
  #notes = new Map();
  /** @type {{id: string, host: Host, batch: Batch} | null} */
  #box = null;
  /** @type {Theme | null} */
  #theme = null;
  #query = "";
  /** The query for which the companion did not answer. Asking again waits for another, or for a new visit. */
  #unanswered = "";
  #scheduled = false;
  #updating = Promise.resolve();

  /** @param {Layout} layout */
  constructor(layout) {
    this.layout = layout;
  }

  watch() {
    const schedule = () => this.#schedule();
    new MutationObserver(schedule).observe(document, {
      childList: true,
      subtree: true,
      characterData: true,
      attributeFilter: ["href", "class", "data-theme"],
    });
    addEventListener("resize", schedule);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", schedule);
    document.addEventListener("visibilitychange", () => {
      this.#unanswered = "";
      schedule();
      // The user may have saved one of the results in its own tab.
      if (!document.hidden && this.#box) askBackground("outdated").catch(console.error);
    });
    this.#followFocus();
    answer({
      batch: ({ id }) => [...this.#notes.values(), this.#box].find((each) => each?.id === id)?.batch ?? null,
      navigate: ({ word, refine }) => this.#search(refine ? `${this.#query} ${word}` : word),
      state: () => ({ recognised: this.#isRecognised() }),
    });
    this.#updating = this.#update().catch(console.error);
  }

  /** Changes are taken a frame at a time, and never while an update waits for the background. */
  #schedule() {
    if (this.#scheduled) return;
    this.#scheduled = true;
    this.#updating = this.#updating
      .then(() => new Promise((resolve) => requestAnimationFrame(resolve)))
      .then(() => {
        this.#scheduled = false;
        return this.#update();
      })
      .catch(console.error);
  }

  async #update() {
    const column = this.#isWebSearch() ? document.querySelector(this.layout.column) : null;
    const theme = column && themeOf(column);
    if (theme !== this.#theme) this.#clear();
    this.#theme = theme;
    if (!column || !theme) return;

    const fresh = this.#freshResults();
    // The field holds whatever is being typed, so it is believed only as results arrive.
    const posted = fresh.length || !this.#query ? queryInField(this.layout) : this.#query;
    this.#query = queryInAddress(this.layout) ?? posted;
    if (!this.#query || this.#query === this.#unanswered) return;

    while (fresh.length) if (!(await this.#addNotes(fresh.splice(0, RESULTS_IN_A_BATCH), theme))) return;
    const [firstResult] = this.#notes.keys();
    const box = await this.#boxFor(this.#notes.get(firstResult)?.batch, theme);
    if (box) placeBox(box, this.layout, column, firstResult);
  }

  /** Drops the notes of results that have gone or been reused, and returns the results that have none. */
  #freshResults() {
    const results = new Map(
      [...findResults(this.layout)].map(([element, link]) => [
        element,
        readResult(this.layout, element, link),
      ]),
    );
    for (const [element, note] of this.#notes) {
      const now = results.get(element);
      // Some engines swap a link for an encrypted one as it is pressed; it is still the same result.
      const same = now?.title === note.result.title && (!now.url || now.url === note.result.url);
      if (same && note.element.isConnected) continue;
      note.element.remove();
      this.#notes.delete(element);
    }
    return [...results].filter(([element, result]) => result.title && !this.#notes.has(element));
  }

  /**
   * @param {[Element, Result][]} found
   * @param {Theme} theme
   */
  async #addNotes(found, theme) {
    const batch = { query: this.#query, results: found.map(([, result]) => result), ids: found.map(newId) };
    if (!(await this.#prepare(batch))) return false;
    const hosts = new Map();
    found.forEach(([element, result], index) => {
      const id = batch.ids[index];
      const host = createNote(id, theme);
      hosts.set(element, host);
      this.#notes.set(element, { id, result, batch, element: host.element });
    });
    placeNotes(hosts);
    return true;
  }

  /**
   * @param {Batch | undefined} first The page's first results, which the box draws its words from.
   * @param {Theme} theme
   */
  async #boxFor(first, theme) {
    const shown = this.#box?.batch;
    const results = first?.results;
    if (
      this.#box &&
      shown?.query === this.#query &&
      (shown.results === results || !(results || shown.ids.length))
    ) {
      return this.#box.host;
    }
    const batch = { results: [], ids: [], ...first, query: this.#query };
    if (first?.query !== this.#query && !(await this.#prepare(batch))) return null;
    if (this.#box) {
      this.#box.batch = batch;
      await askBackground("outdated");
    } else {
      const id = newId();
      this.#box = { id, host: createBox(id, theme), batch };
    }
    return this.#box.host;
  }

  /** @param {Batch} batch */
  async #prepare(batch) {
    const ready = await askBackground("prepare", { batch }).catch(() => false);
    if (!ready) this.#unanswered = batch.query;
    return ready;
  }

  #clear() {
    for (const note of this.#notes.values()) note.element.remove();
    this.#box?.host.element.remove();
    this.#notes.clear();
    this.#box = null;
  }

  #followFocus() {
    let timer = 0;
    /** @param {Event} event */
    const follow = ({ target }) => {
      const result = target instanceof Element && target.closest(this.layout.result);
      const id = result && this.#notes.get(result)?.id;
      clearTimeout(timer);
      // Only where it comes to rest: a pointer on its way to the box crosses other results.
      if (id) timer = setTimeout(() => askBackground("point", { id }).catch(console.error), 150);
    };
    // A pointer that was on a result before its note came has no result to enter, but it does move.
    for (const event of ["pointerover", "pointermove", "focusin"]) document.addEventListener(event, follow);
  }

  /** @param {string} query */
  #search(query) {
    const url = new URL(location.href);
    for (const name of [...PAGING, ...this.layout.query]) url.searchParams.delete(name);
    url.searchParams.set(this.layout.query[0], query);
    url.hash = "";
    location.assign(url);
  }

  #isWebSearch() {
    return !(this.layout.otherPages && new RegExp(this.layout.otherPages).test(location.search));
  }

  #isRecognised() {
    const searching = this.#isWebSearch() && (queryInAddress(this.layout) ?? queryInField(this.layout));
    const found = document.querySelector(this.layout.column) && findResults(this.layout).size;
    return Boolean(!searching || found || !seemsToHaveResults());
  }
}

askBackground("layout").then((layout) => layout && new SearchPage(layout).watch(), console.error);
