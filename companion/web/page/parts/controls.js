/** Form controls that several views use. */

import { h } from "../../../../extension/ui/dom.js";
import { folderInput } from "../../../../extension/ui/folder-input.js";
import { tagInput } from "../../../../extension/ui/tag-input.js";
import { library } from "../shell/library.js";
import { attempt, toast } from "../shell/toasts.js";
import { iconButton } from "./icons.js";

/**
 * @param {string} label
 * @param {import("../../../../extension/ui/dom.js").Attributes} [attributes]
 */
export function checkbox(label, attributes = {}) {
  const input = h("input", { type: "checkbox", ...attributes });
  return { input, element: h("label", { class: "check" }, input, label) };
}

/** @param {Parameters<typeof tagInput>[0]} [options] */
export function tagField(options) {
  const field = tagInput(options);
  // Learning thousands of names takes a moment, which most fields never need.
  field.element.addEventListener("focusin", () => field.complete(library.tags), { once: true });
  return field;
}

/** @param {Parameters<typeof folderInput>[0]} [options] */
export function folderField(options) {
  const field = folderInput(options);
  field.element.addEventListener("focusin", () => field.complete(library.folders), { once: true });
  return field;
}

/** @param {string} text @param {string} what For the message, as in "The token". */
export function copy(text, what) {
  return attempt(async () => {
    await navigator.clipboard.writeText(text);
    toast(`${what} is copied.`);
  });
}

/**
 * Something to paste elsewhere, with a button that copies it.
 * @param {string} text
 */
export function copyable(text) {
  return h(
    "span",
    { class: "copyable" },
    h("code", {}, text),
    iconButton("copy", `Copy ${text}`, () => copy(text, "It")),
  );
}
