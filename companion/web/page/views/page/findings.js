/** What the analysis found for a page: its keywords and its related pages, each by a method of choice. */

import { pageCard } from "../../../../../extension/ui/card.js";
import { choice } from "../../../../../extension/ui/choice.js";
import { fill, h } from "../../../../../extension/ui/dom.js";
import { latestOnly } from "../../../../../extension/ui/latest.js";
import { redraw } from "../../../../../extension/ui/redraw.js";
import { noneRelated, RELATED_METHODS } from "../../../../../extension/ui/related.js";
import { messageOf } from "../../parts/format.js";
import { icon } from "../../parts/icons.js";
import { loading } from "../../parts/states.js";
import { library } from "../../shell/library.js";
import { href, hrefWith } from "../../shell/route.js";
import { client } from "../../shell/session.js";

/** @import {Card, Details} from "../../shell/types.js" */
/** @import {Child} from "../../../../../extension/ui/dom.js" */

const RELATED_SHOWN = 6;
const KEYWORD_METHODS = { "": "Best method", modifiers: "Modifiers" };
/** The choices hold from page to page, so that a method can be tried on several. */
const chosen = { keywords: "", related: "" };

/** @param {AbortSignal} signal */
export function keywordsSection(signal) {
  return findings("keywords", "Keywords", KEYWORD_METHODS, signal, async (page, method, current) => {
    /** @type {{keywords: string[]}} */
    const { keywords } = method ? await client.post("keywords", { url: page.url, method }, current) : page;
    if (!keywords.length)
      return h(
        "p",
        { class: "muted" },
        "None were found. A title, a note or the page’s text would give some.",
      );
    return h(
      "div",
      { class: "row keywords" },
      keywords.map((q) => h("a", { class: "chip", href: href("", { q }) }, q)),
    );
  });
}

/** @param {AbortSignal} signal */
export function relatedSection(signal) {
  return findings("related", "Related pages", RELATED_METHODS, signal, async (page, method, current) => {
    /** @type {{results: Card[]}} */
    const { results } = await client.get(
      "related",
      { url: page.url, limit: RELATED_SHOWN, method: method || null },
      current,
    );
    if (results.length) return h("ul", { class: "related" }, results.map(relatedLine));
    const advice = library.status.pending
      ? "None so far; more may show once the analysis is done."
      : noneRelated(method);
    return h("p", { class: "muted" }, advice);
  });
}

/** @param {Card} page */
function relatedLine(page) {
  const label = `Details of ${page.title || page.url}`;
  const actions = h(
    "a",
    { class: "icon-button", href: hrefWith({ page: page.id }), title: "Details", "aria-label": label },
    icon("chevron"),
  );
  return h("li", {}, pageCard({ ...page, tags: [], notes: "" }, { compact: true, actions }));
}

/**
 * @param {keyof typeof chosen} kind
 * @param {string} title
 * @param {Record<string, string>} methods
 * @param {AbortSignal} signal
 * @param {(page: Details, method: string, signal: AbortSignal) => Promise<Child>} find
 */
function findings(kind, title, methods, signal, find) {
  const body = h("div", {}, loading("Looking…"));
  const nextSignal = latestOnly(signal);
  /** @type {Details} */
  let subject;

  /** @param {Details} page */
  async function show(page) {
    subject = page;
    const current = nextSignal();
    const found = await find(page, chosen[kind], current).catch((error) =>
      h("p", { class: "danger" }, messageOf(error)),
    );
    if (!current.aborted) redraw(body, found);
  }

  const method = choice(`Method for ${title.toLowerCase()}`, methods, chosen[kind], (value) => {
    chosen[kind] = value;
    fill(body, loading("Looking…"));
    show(subject);
  });
  return { show, element: h("section", {}, h("header", {}, h("h3", {}, title), method), body) };
}
