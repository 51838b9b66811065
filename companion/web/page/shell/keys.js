/** Single-key shortcuts, and the dialog that lists them. */

import { h } from "../../../../extension/ui/dom.js";
import { ask } from "../parts/dialog.js";

const SHORTCUTS = [
  ["/", "Search"],
  ["n", "Add a page"],
  ["j k", "Next page, previous page (also the arrow keys in the list)"],
  ["Enter", "Show the page’s details"],
  ["o", "Open the page in a new tab"],
  ["x", "Select the page (with Shift, all since the last one)"],
  ["a", "Select all"],
  ["t", "Tag the selected pages, or this one"],
  ["m", "Move them to a folder"],
  ["u", "Mark them read or unread"],
  ["Delete #", "Move them to the trash"],
  ["z", "Undo"],
  ["Esc", "Close the details, or clear the selection"],
  ["?", "Show this list"],
];

/**
 * Listens for keys, except while the user types or a dialog is open.
 * @param {Record<string, (event: KeyboardEvent) => unknown>} handlers By `event.key`; letters in lower case.
 * @param {AbortSignal} [signal]
 */
export function onKeys(handlers, signal) {
  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const handler = handlers[event.key.length === 1 ? event.key.toLowerCase() : event.key];
    if (!handler || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const typing = document.activeElement?.matches("input:not([type=checkbox]), textarea, select");
    if (typing || document.querySelector("dialog[open], :popover-open")) return;
    event.preventDefault();
    handler(event);
  }
  document.addEventListener("keydown", onkeydown, { signal });
}

export function showKeys() {
  const rows = SHORTCUTS.flatMap(([keys, meaning]) => [
    h("dt", {}, ...keys.split(" ").map((key) => h("kbd", {}, key))),
    h("dd", {}, meaning),
  ]);
  ask({ title: "Keyboard shortcuts", body: [h("dl", { class: "terms" }, rows)] });
}
