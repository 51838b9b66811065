/** A field of folders, each typed as a path. */

import { chipInput } from "./chip-input.js";

/** @param {string[]} path */
export const folderLabel = (path) => path.join(" / ");

/**
 * `Work/Papers` is a folder within a folder, unless a folder is already called that, as `TCP/IP` may be.
 * Where some slashes have spaces around them, only those divide.
 * @param {string} text
 * @param {string[][]} known
 */
export function parseFolder(text, known) {
  /** @type {(path: string, divider: string) => string[]} */
  const names = (path, divider) =>
    path
      .split(divider)
      .map((name) => name.trim())
      .filter(Boolean);
  /** @param {string} path */
  const pieces = (path) => names(path.toLowerCase(), "/");
  const typed = pieces(text);
  let parent = /** @type {string[]} */ ([]);
  let used = 0;
  for (const path of known) {
    const own = pieces(path.join("/"));
    if (own.length > used && own.every((piece, index) => piece === typed[index])) {
      [parent, used] = [path, own.length];
    }
  }
  const rest = text.replace(new RegExp(`^(?:[\\s/]*[^/]+){${used}}[\\s/]*`), "");
  return [...parent, ...names(rest, text.includes(" / ") ? " / " : "/")];
}

/** @param {import("./chip-input.js").ChipOptions<string[]>} [options] */
export function folderInput(options = {}) {
  const field = chipInput(
    { show: folderLabel, parse: (text, known) => [parseFolder(text, known)].filter((path) => path.length) },
    { label: "Folder", placeholder: "Choose one, or type Work / Papers", ...options },
  );
  return Object.assign(field, {
    /** @param {{path: string[], total: number}[]} folders As `GET folders` gives them. */
    complete: (folders) => field.know(folders.map(({ path, total }) => ({ value: path, count: total }))),
  });
}
