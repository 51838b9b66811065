/** Numbers, dates and names as the page writes them. */

export { folderLabel as folderName } from "../../../../extension/ui/folder-input.js";

const NUMBER = new Intl.NumberFormat();
const MOMENT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {number} amount */
export const number = (amount) => NUMBER.format(amount);

/** @type {(amount: number, one: string, many?: string) => string} */
export const count = (amount, one, many = `${one}s`) => `${number(amount)} ${amount === 1 ? one : many}`;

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
