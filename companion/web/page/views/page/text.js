/** A page's saved text: its opening among the details, and all of it to read. */

import { button, h } from "../../../../../extension/ui/dom.js";
import { number } from "../../parts/format.js";
import { commandButton, linkButton } from "../../parts/icons.js";
import { hrefWith } from "../../shell/route.js";
import { fetchOne, isOnTheWeb } from "../transfer/fetching.js";

/** @import {Details} from "../../shell/types.js" */

const OPENING_CHARACTERS = 400;
const CHARACTERS_AT_A_TIME = 100_000;
const CHARACTERS_A_MINUTE = 1300;

/** @param {Details} page */
export function textOpening(page) {
  if (page.text) {
    const minutes = Math.ceil(page.text.length / CHARACTERS_A_MINUTE);
    return [
      h("p", { class: "opening", dir: "auto" }, page.text.slice(0, OPENING_CHARACTERS)),
      h(
        "div",
        { class: "row" },
        linkButton("text", `Read it (${number(minutes)} min)`, hrefWith({ read: 1 })),
      ),
    ];
  }
  /** @param {MouseEvent} event */
  async function fetchText({ currentTarget }) {
    const pressed = /** @type {HTMLElement} */ (currentTarget);
    if (pressed.ariaBusy) return;
    pressed.ariaBusy = "true";
    await fetchOne(page);
    pressed.ariaBusy = null;
  }
  return [
    h("p", { class: "muted" }, "None is saved. Saving the page with the extension keeps its text."),
    isOnTheWeb(page) &&
      h("div", { class: "row" }, commandButton("download", "Fetch it from the web", fetchText)),
  ];
}

/** A text may have megabytes, so it is laid out a stretch at a time. @param {Details} page */
export function reader({ title, url, text }) {
  const body = h("div", { class: "reader-text" });
  const more = button("Go on reading", extend);
  let shown = 0;

  function extend() {
    const cut = shown + CHARACTERS_AT_A_TIME;
    const space = text.slice(cut, cut + OPENING_CHARACTERS).search(/\s/);
    const end = cut + Math.max(space, 0);
    const paragraphs = text.slice(shown, end).split(/\n+/);
    body.append(...paragraphs.map((paragraph) => h("p", { dir: "auto" }, paragraph)));
    shown = end;
    more.hidden = shown >= text.length;
  }

  extend();
  return h("article", { class: "reader" }, h("h2", { dir: "auto" }, title || url), body, more);
}
