/** What the panel shows of one page: whether it is saved, its keywords and its relatives. */

import { CallSection } from "../calls/section.js";
import { capture } from "../shared/capture.js";
import { companion, openLibrary } from "../shared/companion.js";
import { ask } from "../shared/messages.js";
import { siteOf } from "../ui/card.js";
import { button, fill, h } from "../ui/dom.js";
import { wordPicture } from "../ui/word-picture.js";
import { relatedSection } from "./related.js";

/** @typedef {{url: string, title: string, html?: string}} Page */
/** @typedef {{signal: AbortSignal, search: (query: string) => void}} Context */

/**
 * @param {chrome.tabs.Tab & {id: number}} tab
 * @param {Context} context
 */
export async function pageView(tab, { signal, search }) {
  const captured = capture(tab.id);
  const { url, title, html } = await captured;
  const page = { url, title, html };
  /** @param {string} tag */
  const onTag = (tag) => search(`tag:"${tag}"`);
  const standing = h("div", { id: "standing", class: "row" });

  async function showStanding() {
    const { bookmark } = await companion.get("lookup", { url, text: false }, signal);
    const site = h("span", { class: "muted grow" }, siteOf(url));
    if (!bookmark) return fill(standing, site, button("Save", save, "primary"));
    const tags = bookmark.tags.map((/** @type {string} */ tag) => button(tag, () => onTag(tag), "chip"));
    const open = button("✓ Saved", () => openLibrary(`/?page=${bookmark.id}`));
    fill(
      standing,
      site,
      open,
      h("div", { class: "row own" }, tags),
      h("p", { class: "own" }, bookmark.notes),
    );
  }

  async function save() {
    const outcome = await ask("save", { url, fields: { title }, tabId: tab.id }).catch((error) => error);
    if (outcome === "waiting") fill(standing, "Kept in the outbox until the companion can take it.");
    else if (outcome instanceof Error) standing.append(h("p", { class: "danger own" }, outcome.message));
  }

  await showStanding();
  const parts = [
    h("header", { class: "stack" }, h("h1", { dir: "auto" }, title || url), standing),
    new CallSection(tab, captured, { compact: false, signal }).element,
    keywordSection(page, { signal, search }),
    await relatedSection(page, { signal, onTag }),
  ];
  return { parts, showStanding };
}

/**
 * @param {Page} page
 * @param {Context} context
 */
function keywordSection({ url, title, html }, { signal, search }) {
  const body = h("div", { class: "stack" }, h("p", { class: "muted" }, "Reading…"));
  /** @param {object} page */
  const read = (page) => companion.post("keywords", page, signal);
  // Of a PDF there is the text that was saved, or else only its title.
  const reading = html ? read({ url, title, html }) : read({ url }).catch(() => read({ text: title || url }));
  reading.then(
    ({ keywords, graph }) => {
      const chips = keywords.map((/** @type {string} */ word) => button(word, () => search(word), "chip"));
      const none = h("p", { class: "muted" }, "This page has too little text to tell what it is about.");
      fill(
        body,
        chips.length ? h("div", { class: "row" }, chips) : none,
        wordPicture(graph, { onPick: search }),
      );
    },
    (error) => fill(body, h("p", { class: "muted" }, error.message)),
  );
  return h("section", { id: "keywords", class: "stack" }, h("h2", {}, "Keywords"), body);
}
