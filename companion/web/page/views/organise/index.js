/** Organise: the address says which of its three screens to show. */

import { showFiling } from "./filing.js";
import { showSplit } from "./split.js";
import { showStart } from "./start.js";

export const stylesheet = new URL("organise.css", import.meta.url);

/** @type {import("../../shell/context.js").View["mount"]} */
export function mount(container, context) {
  const { params } = context;
  if (params.get("mode") === "file") return showFiling(container, context);
  const hasSource = ["folder", "tag", "q", "state"].some((name) => params.get(name));
  return (hasSource ? showSplit : showStart)(container, context);
}
