/** The folder tree. Only what is unfolded is drawn, so thousands of folders cost nothing. */

import { button, h } from "../../../../../extension/ui/dom.js";
import { byName, folderName, holding, number } from "../../parts/format.js";
import { icon } from "../../parts/icons.js";
import { library } from "../library.js";
import { href } from "../route.js";
import { entry } from "./entry.js";

/** @import {FolderCount} from "../types.js" */

const SIBLINGS_AT_FIRST = 15;
const SIBLINGS_AT_A_TIME = 100;

/** @param {string[]} path */
const keyOf = (path) => JSON.stringify(path);

/** @param {FolderCount} folder */
const nameOf = ({ path }) => path.at(-1) ?? "";

/** @param {() => void} draw Called when the user has folded or unfolded something. */
export function folderTree(draw) {
  /** @type {Set<string>} */
  const unfolded = new Set();
  /** How many of a folder's children are shown, where the user has asked for more. */
  const lengths = /** @type {Map<string, number>} */ (new Map());
  /** @type {FolderCount[] | undefined} */
  let known;
  /** @type {Map<string, FolderCount[]>} */
  let children = new Map();
  /** @type {string[]} */
  let current = [];

  /** @type {(folder: FolderCount, name: string) => HTMLElement} */
  const line = ({ path, total }, name) =>
    entry({
      name,
      icon: "folder",
      href: href("", { folder: path }),
      current: keyOf(path) === keyOf(current),
      count: total,
      change: { move_to: path },
      flag: isOverfull(path) ? "Full enough to split" : undefined,
    });

  /** @param {FolderCount} folder @returns {HTMLElement} */
  function branch(folder) {
    const key = keyOf(folder.path);
    const open = unfolded.has(key) && children.has(key);
    const onclick = () => {
      if (!unfolded.delete(key)) unfolded.add(key);
      draw();
    };
    const label = `Subfolders of ${folderName(folder.path)}`;
    const twisty =
      children.has(key) &&
      h(
        "button",
        { type: "button", class: "quiet twisty", "aria-label": label, "aria-expanded": open, onclick },
        icon("chevron"),
      );
    return h(
      "li",
      {},
      h("div", { class: "branch" }, twisty, line(folder, nameOf(folder))),
      open && h("ul", {}, level(folder.path)),
    );
  }

  /** @param {string[]} parent */
  function level(parent) {
    const key = keyOf(parent);
    const siblings = children.get(key) ?? [];
    const length = lengths.get(key) ?? SIBLINGS_AT_FIRST;
    const leadsToCurrent = keyOf(current.slice(0, parent.length + 1));
    const shown = siblings.filter(({ path }, rank) => rank < length || keyOf(path) === leadsToCurrent);
    const onclick = () => {
      lengths.set(key, length + SIBLINGS_AT_A_TIME);
      draw();
    };
    const rest = siblings.length - shown.length;
    const more = h("li", {}, button(`${number(rest)} more…`, onclick, "quiet more"));
    return [...shown.map(branch), rest > 0 && more];
  }

  /** @param {string} typed */
  function found(typed) {
    const matches = holding(typed);
    const shown = library.folders.filter((folder) => matches(nameOf(folder))).slice(0, SIBLINGS_AT_FIRST);
    if (!shown.length) return [h("li", { class: "none" }, "No folder matches.")];
    return shown.map((folder) => h("li", {}, line(folder, folderName(folder.path))));
  }

  /** @param {string[] | null} open The folder whose pages are listed. @param {string} typed */
  return (open, typed) => {
    if (known !== library.folders) {
      known = library.folders;
      const sorted = known.toSorted((a, b) => byName(nameOf(a), nameOf(b)));
      children = Map.groupBy(sorted, ({ path }) => keyOf(path.slice(0, -1)));
    }
    if (keyOf(open ?? []) !== keyOf(current)) {
      current = open ?? [];
      for (const depth of current.keys()) unfolded.add(keyOf(current.slice(0, depth + 1)));
    }
    if (typed.trim()) return found(typed);
    return known.length
      ? level([])
      : [h("li", { class: "none" }, "Move a page to a new folder to make one.")];
  };
}

/** @param {string[]} path */
export const isOverfull = (path) => library.overfull.some((folder) => keyOf(folder.path) === keyOf(path));
