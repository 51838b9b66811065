import { h } from "../../../../extension/ui/dom.js";

/**
 * A titled box of a view.
 * @param {string} title
 * @param {import("../../../../extension/ui/dom.js").Child[]} children
 */
export function section(title, ...children) {
  return h("section", { class: "panel stack" }, h("h2", {}, title), ...children);
}
