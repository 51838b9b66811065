/** What shows in place of content that is absent, on its way, or failed to come. */

import { button, h } from "../../../../extension/ui/dom.js";
import { messageOf } from "./format.js";

/** @import {Child} from "../../../../extension/ui/dom.js" */

/**
 * @param {string} title
 * @param {Child} advice What to do next.
 * @param {Child[]} buttons
 */
export function empty(title, advice, ...buttons) {
  return h(
    "div",
    { class: "empty" },
    h("h2", {}, title),
    h("p", {}, advice),
    h("div", { class: "row" }, ...buttons),
  );
}

/** @param {string} words */
export function loading(words) {
  return h("p", { class: "loading", role: "status" }, words);
}

/**
 * @param {unknown} error
 * @param {() => unknown} retry
 */
export function failure(error, retry) {
  return empty("That did not work", messageOf(error), button("Try again", retry));
}
