/** The lists that every library has. */

import { oneOf } from "./route.js";

/** @type {Record<import("./types.js").State, {name: string, icon: import("../parts/icons.js").IconName}>} */
export const PLACES = {
  all: { name: "All pages", icon: "bookmark" },
  unread: { name: "Unread", icon: "unread" },
  unfiled: { name: "Unfiled", icon: "inbox" },
  untagged: { name: "Untagged", icon: "untagged" },
  textless: { name: "Without text", icon: "text" },
  dead: { name: "Dead links", icon: "broken" },
  archived: { name: "Archive", icon: "archive" },
  trash: { name: "Trash", icon: "trash" },
};

/** @param {URLSearchParams} params */
export function stateOf(params) {
  return /** @type {keyof typeof PLACES} */ (oneOf(params, "state", PLACES) || "all");
}
