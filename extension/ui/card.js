/** A saved page as every list shows it. Its styles are in card.css. */

import { button, h, link } from "./dom.js";
import { folderLabel } from "./folder-input.js";

/**
 * @typedef {object} Card
 * @property {number} id
 * @property {string} url
 * @property {string} title
 * @property {string} description
 * @property {string} notes
 * @property {string[]} tags
 * @property {string[][]} folders
 * @property {string | null} added
 * @property {boolean} unread
 * @property {boolean} archived
 * @property {string | null} trashed
 * @property {"ok" | "dead" | "blocked" | "down" | null} link_state
 * @property {Passage} [passage] Where a search found its words.
 * @property {Passage} [title_segments]
 * @property {string} [why] What a related page shares with its subject.
 */
/** @typedef {{text: string, match: boolean}[]} Passage */

/**
 * @typedef {object} CardOptions
 * @property {boolean} [compact] Leaves out the date, the folders and the page's own description.
 * @property {(tag: string) => void} [onTag] Makes the tags buttons.
 * @property {(folder: string[]) => void} [onFolder] Makes the folders buttons.
 * @property {import("./dom.js").Child} [actions] Shown beside the title.
 */

const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

/**
 * @param {Card} page
 * @param {CardOptions} [options]
 */
export function pageCard(page, { compact = false, onTag, onFolder, actions } = {}) {
  const title = page.title_segments?.length ? highlighted(page.title_segments) : page.title || page.url;
  const summary = page.passage?.length ? highlighted(page.passage) : !compact && page.description;
  return h(
    "article",
    { class: "card", "data-id": page.id },
    h("div", { class: "card-head" }, link(page.url, { class: "card-title", dir: "auto" }, title), actions),
    h(
      "div",
      { class: "card-facts" },
      h("span", {}, siteOf(page.url)),
      !compact && page.added && h("time", { datetime: page.added }, DAY.format(new Date(page.added))),
      page.unread && h("span", { class: "card-unread" }, "Unread"),
      page.link_state === "dead" && h("span", { class: "danger" }, "Dead link"),
      !compact && page.folders.map((path) => label("card-folder", folderLabel(path), path, onFolder)),
      page.tags.map((tag) => label("chip", tag, tag, onTag)),
    ),
    summary && h("p", { class: "card-text", dir: "auto" }, summary),
    page.notes && h("p", { class: "card-text card-notes", dir: "auto" }, page.notes),
    page.why && h("p", { class: "card-why" }, page.why),
  );
}

/** @param {Passage} passage */
export const highlighted = (passage) =>
  passage.map(({ text, match }) => (match ? h("mark", {}, text) : text));

/**
 * Where a page lives, in a word.
 * @param {string} url
 */
export function siteOf(url) {
  const { hostname = "", protocol = "" } = URL.parse(url) ?? {};
  const kind = { "javascript:": "bookmarklet", "file:": "local file" }[protocol];
  return kind ?? (hostname.replace(/^www\./, "") || protocol);
}

/**
 * @template Value
 * @param {string} style
 * @param {string} text
 * @param {Value} value
 * @param {(value: Value) => void} [choose]
 */
function label(style, text, value, choose) {
  return choose ? button(text, () => choose(value), style) : h("span", { class: style }, text);
}
