/** What stands above the list: its name, what narrows it, and what can be done to it as a whole. */

import { h } from "../../../../../extension/ui/dom.js";
import { folderName, number } from "../../parts/format.js";
import { commandButton, icon, iconButton, linkButton } from "../../parts/icons.js";
import { empty } from "../../parts/states.js";
import { library } from "../../shell/library.js";
import { PLACES } from "../../shell/places.js";
import { href, hrefWith, navigate } from "../../shell/route.js";
import { isOverfull } from "../../shell/sidebar/folders.js";
import { addPage } from "../page/add.js";
import { removeTags, renameTags } from "../tags/changes.js";
import { fetchMany } from "../transfer/fetching.js";
import { editFolder, erase, removeFolder } from "./changes.js";

/** @import {Query} from "./source.js" */
/** @typedef {{name: string, companions: string[], count: number}} Sense */

const EMPTY = {
  all: ["Your library is empty", "Save a page with the extension, add one here, or import your bookmarks."],
  unread: ["Nothing left to read", "Pages that you mark unread wait here."],
  unfiled: ["Everything is filed", "Pages that are in no folder show here."],
  untagged: ["Every page has a tag", "Pages without one show here."],
  textless: ["Every page has its text", "Pages without it show here."],
  dead: ["No link is known to be dead", "Check the links to find out. That visits each site."],
  archived: ["The archive is empty", "Archive a page in its details when you are done with it."],
  trash: ["The trash is empty", "Deleted pages wait here until you erase them."],
};

/** @param {Query} query */
export function titleOf({ q, folder, tags, state }) {
  return q ? `Results for “${q}”` : (folder?.at(-1) ?? tags[0] ?? PLACES[state].name);
}

/**
 * @param {Query} query
 * @param {{total: number, corrected: string, senses: Sense[]}} found
 */
export function listHeader(query, { total, corrected, senses }) {
  const { q, folder, tags } = query;
  const above = q ? [] : (folder?.slice(0, -1) ?? []);
  const crumbs = above.map((name, depth) =>
    h("a", { class: "crumb", href: href("", { folder: above.slice(0, depth + 1) }) }, name),
  );
  const limits = limitsOf(query);
  return [
    h(
      "div",
      { class: "view-header" },
      h(
        "h1",
        {},
        !q && tags.length > 0 && !folder && icon("tag"),
        crumbs,
        h("span", { dir: "auto" }, titleOf(query)),
      ),
      h("div", { class: "row" }, actionsOf(query, total)),
    ),
    corrected &&
      h(
        "p",
        { class: "muted" },
        "Showing results for ",
        h("a", { href: hrefWith({ q: corrected, page: null }) }, corrected),
      ),
    limits.length > 0 && h("div", { class: "row" }, limits),
    senses.length > 0 && senseChoice(query, senses),
    !q &&
      folder &&
      isOverfull(folder) &&
      h(
        "p",
        { class: "banner" },
        h("span", {}, "This folder has grown large. Kinmark can split it into named groups."),
        linkButton("split", "Preview a split", href("organise", { folder })),
      ),
  ];
}

/** The conditions that the title does not name, each a link that lifts it. @param {Query} query */
function limitsOf({ q, folder, tags }) {
  /** @type {(words: string, without: import("../../shell/route.js").Params) => HTMLElement} */
  const limit = (words, without) =>
    h(
      "a",
      {
        class: "chip accent limit",
        href: hrefWith({ ...without, page: null }),
        "aria-label": `Remove the filter: ${words}`,
      },
      words,
      icon("close"),
    );
  const named = q || folder || tags.length > 1 ? tags : [];
  return [
    ...(q && folder ? [limit(`in ${folderName(folder)}`, { folder: null })] : []),
    ...named.map((tag) =>
      limit(`tagged ${tag}`, { tag: tags.filter((other) => other !== tag), sense: null }),
    ),
  ];
}

/** @param {Query} query @param {Sense[]} senses */
function senseChoice({ tags, sense: chosen }, senses) {
  /** @type {(words: string, sense: string) => HTMLElement} */
  const option = (words, sense) =>
    h(
      "a",
      {
        class: sense === chosen ? "chip accent" : "chip",
        href: hrefWith({ sense, page: null }),
        "aria-current": sense === chosen,
      },
      words,
    );
  return h(
    "div",
    { class: "row senses", role: "group", "aria-label": `Senses of ${tags[0]}` },
    option("Every sense", ""),
    senses.map(({ name, companions, count: pages }) =>
      option(`with ${companions.join(", ")} · ${number(pages)}`, name),
    ),
  );
}

/** @param {Query} query @param {number} total */
function actionsOf({ q, folder, tags, state }, total) {
  const conditions = [q, folder, ...tags, state !== "all"].filter(Boolean).length;
  if (conditions !== 1) return [];
  const checkLinks = commandButton("broken", "Check all links", () => fetchMany({ check: true }));
  if (!total) return state === "dead" ? [checkLinks] : [];
  const split = linkButton(
    "split",
    "Split…",
    href("organise", { q, folder, tag: tags, state: state === "all" ? null : state }),
  );
  if (q) return [split];
  if (folder)
    return [
      split,
      iconButton("edit", "Rename or move the folder", () => editFolder(folder)),
      iconButton("trash", "Remove the folder, keeping its pages", () => removeFolder(folder)),
    ];
  if (tags.length)
    return [
      split,
      iconButton("edit", "Rename the tag", () => renameOpenTag(tags)),
      iconButton("trash", "Remove the tag from its pages", () => removeTags(tags)),
    ];
  /** @type {Partial<Record<Query["state"], HTMLElement[]>>} */
  const byState = {
    unfiled: [
      ...(library.folders.length
        ? [linkButton("folder", "File into folders…", href("organise", { state, mode: "file" }))]
        : []),
      split,
    ],
    untagged: [linkButton("tag", "Suggest tags…", href("suggest-tags"))],
    textless: [commandButton("download", "Fetch the text", () => fetchMany({}))],
    dead: [checkLinks],
    trash: [commandButton("trash", "Empty the trash…", () => erase())],
  };
  return byState[state] ?? [];
}

/** @param {string[]} tags */
async function renameOpenTag(tags) {
  const tag = await renameTags(tags);
  if (tag) navigate("", { tag }, { replace: true });
}

/** @param {Query} query */
export function nothingFound({ q, folder, tags, state }) {
  const narrowed = folder || tags.length > 0;
  if (q) {
    const { pending } = library.status;
    const advice = `Try other words, or fewer.${pending ? ` More may match by meaning once the analysis is done.` : ""}`;
    return empty(
      "Nothing found",
      advice,
      (narrowed || state !== "all") && linkButton("search", "Search all pages", href("", { q })),
    );
  }
  if (narrowed)
    return empty(
      "No pages here",
      "None meets all of these conditions.",
      linkButton("bookmark", "See all pages", href("")),
    );
  const [title, advice] = EMPTY[state];
  return empty(
    title,
    advice,
    state === "all" && [
      commandButton("plus", "Add a page", addPage),
      linkButton("upload", "Get started", href("welcome")),
    ],
  );
}
