/** The sidebar: the fixed lists, the folder tree, the tags and the background work. */

import { h } from "../../../../../extension/ui/dom.js";
import { redraw } from "../../../../../extension/ui/redraw.js";
import { holding } from "../../parts/format.js";
import { icon, iconButton, logo } from "../../parts/icons.js";
import { showKeys } from "../keys.js";
import { library, watch } from "../library.js";
import { PLACES, stateOf } from "../places.js";
import { currentRoute, folderOf, href } from "../route.js";
import { entry } from "./entry.js";
import { folderTree } from "./folders.js";
import { work } from "./work.js";

/** @import {State} from "../types.js" */

const TAGS_SHOWN = 25;
/** With fewer folders and tags than this, the eye is quicker than a filter. */
const WORTH_FILTERING = 20;
/** @type {State[]} */
const ALWAYS_LISTED = ["all", "unread", "unfiled", "untagged", "dead", "trash"];
/** @type {Partial<Record<State, object>>} */
const DROPS = {
  unread: { unread: true },
  unfiled: { move_to: [] },
  archived: { archived: true },
  trash: { trashed: true },
};

export function sidebar() {
  const label = "Filter folders and tags";
  const filter = h("input", {
    type: "search",
    class: "filter",
    placeholder: label,
    "aria-label": label,
    oninput: draw,
  });
  const [places, folders, tags] = [h("ul"), h("ul"), h("ul")];
  const footer = h("div", { class: "sidebar-footer" });
  const tree = folderTree(draw);

  function draw() {
    const { view, params } = currentRoute();
    const listed = view === "" ? params : null;
    filter.hidden = !filter.value && library.tags.length + library.folders.length < WORTH_FILTERING;
    redraw(
      places,
      [...placeEntries(listed), ...toolEntries(view)].map((line) => h("li", {}, line)),
    );
    redraw(folders, tree(listed && folderOf(listed), filter.value));
    redraw(tags, tagItems(listed?.getAll("tag") ?? [], filter.value));
    redraw(footer, footerControls(view));
  }

  watch("change", draw);
  addEventListener("hashchange", draw);
  draw();
  return h(
    "nav",
    { class: "sidebar", "aria-label": "Library" },
    h("a", { class: "brand", href: href("") }, logo(), "Kinmark"),
    h(
      "div",
      { class: "sidebar-lists" },
      places,
      filter,
      h("section", { "aria-label": "Folders" }, h("header", {}, h("h2", {}, "Folders")), folders),
      h(
        "section",
        { "aria-label": "Tags" },
        h("header", {}, h("h2", {}, "Tags"), h("a", { href: href("tags") }, "All tags")),
        tags,
      ),
    ),
    work(),
    footer,
  );
}

/** @param {URLSearchParams | null} listed */
function placeEntries(listed) {
  const current = listed && !listed.has("folder") && !listed.has("tag") && stateOf(listed);
  const { counts } = library.status;
  return /** @type {State[]} */ (Object.keys(PLACES))
    .filter(
      (state) =>
        ALWAYS_LISTED.includes(state) || state === current || (state === "archived" && counts.archived),
    )
    .map((state) =>
      entry({
        ...PLACES[state],
        href: href("", { state: state === "all" ? null : state }),
        current: state === current,
        count: counts[state],
        change: DROPS[state],
      }),
    );
}

/** @param {string} view */
function toolEntries(view) {
  return [
    entry({ name: "Deadlines", icon: "calendar", href: href("deadlines"), current: view === "deadlines" }),
    entry({ name: "Organise", icon: "split", href: href("organise"), current: view === "organise" }),
  ];
}

/** @type {(chosen: string[], typed: string) => HTMLElement[]} */
function tagItems(chosen, typed) {
  const matches = holding(typed);
  const shown = library.tags
    .filter(({ name }) => matches(name))
    .filter(({ name }, rank) => rank < TAGS_SHOWN || chosen.includes(name));
  if (!shown.length)
    return [h("li", { class: "none" }, typed ? "No tag matches." : "Tag a page, and its tags show here.")];
  return shown.map(({ name, count }) =>
    h(
      "li",
      {},
      entry({
        name,
        count,
        icon: "tag",
        href: href("", { tag: name }),
        current: chosen.includes(name),
        change: { add_tags: [name] },
      }),
    ),
  );
}

/** @param {string} view */
function footerControls(view) {
  /** @type {(name: "history" | "settings", label: string) => HTMLElement} */
  const iconLink = (name, label) =>
    h(
      "a",
      {
        class: "entry icon-button",
        href: href(name),
        title: label,
        "aria-label": label,
        "aria-current": view === name && "page",
      },
      icon(name),
    );
  return [
    entry({ name: "Import, export", icon: "upload", href: href("import"), current: view === "import" }),
    iconLink("history", "History"),
    iconLink("settings", "Settings"),
    iconButton("help", "Keyboard shortcuts", showKeys),
  ];
}
