/** Numbers, dates and names as the page writes them. */

export { folderLabel as folderName } from "../../../../extension/ui/folder-input.js";
export { count, number } from "../../../../extension/ui/numbers.js";

const MOMENT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** Orders names as people do: "Week 2" comes before "Week 10". */
export const byName = new Intl.Collator(undefined, { numeric: true }).compare;

/** @param {string} iso */
export const moment = (iso) => MOMENT.format(new Date(iso));

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * A test for names that hold what was typed, whatever their case and accents.
 * @param {string} typed
 */
export function holding(typed) {
  const plain = (/** @type {string} */ text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const wanted = plain(typed.trim());
  return (/** @type {string} */ name) => !wanted || plain(name).includes(wanted);
}
