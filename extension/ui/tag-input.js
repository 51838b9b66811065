/** A field of tags. A tag may hold spaces, so a comma or Enter ends it. */

import { chipInput } from "./chip-input.js";

/** @param {string} text */
const parse = (text) =>
  text
    .split(",")
    .map((tag) => tag.trim())
    .filter(Boolean);

/** @param {import("./chip-input.js").ChipOptions<string>} [options] */
export function tagInput(options = {}) {
  const field = chipInput(
    { show: (tag) => tag, parse, separator: "," },
    { label: "Tags", placeholder: "Add tags, with commas between", ...options },
  );
  return Object.assign(field, {
    /** @param {{name: string, count: number}[]} tags As `GET tags` gives them. */
    complete: (tags) => field.know(tags.map(({ name, count }) => ({ value: name, count }))),
  });
}
