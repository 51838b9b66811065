import { h } from "./dom.js";

const KEPT_MS = 60_000;

/**
 * Saves an answer as a file. A plain link could not, as it would not carry the token.
 * @param {Response | Blob} content
 * @param {string} filename
 */
export async function download(content, filename) {
  const href = URL.createObjectURL(content instanceof Blob ? content : await content.blob());
  h("a", { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
