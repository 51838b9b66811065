/** What the note and the box share. */

import { button, h } from "../../ui/dom.js";
import { askBackground } from "../content/messages.js";

/** @import { Note } from "../annotation.js" */

const given = new URLSearchParams(location.hash.slice(1));
export const frameId = given.get("id") ?? "";
document.documentElement.style.colorScheme = given.get("theme") === "dark" ? "dark" : "light";

/** @type {(word: string, refine: boolean) => Promise<void>} */
export const searchFor = (word, refine) => askBackground("search", { id: frameId, word, refine });

/** @param {string} word */
export function keywordButton(word) {
  const attributes = {
    type: "button",
    class: "chip",
    "data-keyword": true,
    title: "Add to the search",
    dir: "auto",
  };
  return h("button", { ...attributes, onclick: () => searchFor(word, true) }, word);
}

/** @param {NonNullable<Note["saved"]>} saved */
export function savedMark({ match }) {
  const [text, title] = {
    exact: ["Saved", "This page is in your library."],
    anchor: ["Saved", "You saved this page at another of its sections."],
    paper: ["Saved", "You saved this paper under another address."],
    probable: ["Probably saved", "The engine hides this link, but a saved page has its site and title."],
  }[match];
  return h("span", { class: "saved", "data-saved": match, title }, `✓ ${text}`);
}

/**
 * A button that shows its own progress and failure.
 * @param {string} label
 * @param {string} busyLabel
 * @param {() => Promise<unknown>} action
 * @param {(message: string) => void} onError
 */
export function actionButton(label, busyLabel, action, onError) {
  const element = button(label, run, "quiet action");
  async function run() {
    element.disabled = true;
    element.textContent = busyLabel;
    await action().catch((error) => onError(error.message));
    element.disabled = false;
    element.textContent = label;
  }
  return element;
}
