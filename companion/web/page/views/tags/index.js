/** All the tags: to rename, merge and remove, with the near-duplicates pointed out. */

import { choice } from "../../../../../extension/ui/choice.js";
import { button, fill, h } from "../../../../../extension/ui/dom.js";
import { redraw } from "../../../../../extension/ui/redraw.js";
import { byName, count, holding, number } from "../../parts/format.js";
import { commandButton, iconButton, linkButton } from "../../parts/icons.js";
import { section } from "../../parts/section.js";
import { empty } from "../../parts/states.js";
import { href } from "../../shell/route.js";
import { mergeTags, removeTags, renameTags } from "./changes.js";

/** @import {TagCount} from "../../shell/types.js" */

export const stylesheet = new URL("tags.css", import.meta.url);

const TAGS_AT_A_TIME = 240;
const GROUPS_AT_A_TIME = 5;

/** @type {import("../../shell/context.js").View["mount"]} */
export async function mount(container, { client, library, signal, keepLoaded }) {
  /** @type {Set<string>} */
  const ticked = new Set();
  /** @type {{tags: TagCount[]}[]} */
  let groups = [];
  let [tagsShown, groupsShown] = [TAGS_AT_A_TIME, GROUPS_AT_A_TIME];
  const filter = h("input", {
    type: "search",
    placeholder: "Filter tags",
    "aria-label": "Filter tags",
    oninput: drawTags,
  });
  const order = choice("Order", { count: "Most used first", name: "By name" }, "count", drawTags);
  const [total, actions, duplicates, list] = [
    h("span", { class: "muted" }),
    h("div", { class: "row" }),
    h("div"),
    h("div", { class: "stack" }),
  ];

  /** @param {TagCount} tag */
  function line({ name, count: pages }) {
    /** @param {{target: HTMLInputElement}} event */
    function onchange({ target }) {
      ticked[target.checked ? "add" : "delete"](name);
      target.defaultChecked = target.checked;
      drawActions();
    }
    return h(
      "li",
      {},
      h("input", { type: "checkbox", checked: ticked.has(name), "aria-label": `Select ${name}`, onchange }),
      h("a", { href: href("", { tag: name }), title: name }, name),
      h("span", { class: "muted small" }, number(pages)),
      iconButton("edit", `Rename ${name}`, () => renameTags([name])),
    );
  }

  function drawTags() {
    const matches = holding(filter.value);
    const tags = library.tags.filter(({ name }) => matches(name));
    if (order.value === "name") tags.sort((a, b) => byName(a.name, b.name));
    const showMore = () => {
      tagsShown += TAGS_AT_A_TIME;
      drawTags();
    };
    fill(total, count(library.tags.length, "tag"));
    if (!library.tags.length)
      redraw(
        list,
        empty("No tags yet", "Tag a page in its details, or let Kinmark suggest tags for them all."),
      );
    else if (!tags.length) redraw(list, empty("No tag matches", "Try fewer letters."));
    else
      redraw(
        list,
        h("ul", { class: "tag-grid" }, tags.slice(0, tagsShown).map(line)),
        more(tags.length - tagsShown, showMore),
      );
  }

  const tickedTags = () => library.tags.map(({ name }) => name).filter((name) => ticked.has(name));

  function drawActions() {
    const { length } = tickedTags();
    redraw(
      actions,
      length > 1 && commandButton("tag", `Merge ${length} tags…`, () => renameTags(tickedTags()), "primary"),
      length > 0 && commandButton("trash", `Remove ${count(length, "tag")}`, () => removeTags(tickedTags())),
    );
  }

  function drawDuplicates() {
    const showMore = () => {
      groupsShown += 4 * GROUPS_AT_A_TIME;
      drawDuplicates();
    };
    redraw(
      duplicates,
      groups.length > 0 &&
        section(
          "These look like the same tag",
          h("ul", { class: "lines" }, groups.slice(0, groupsShown).map(duplicateLine)),
          more(groups.length - groupsShown, showMore),
        ),
    );
  }

  async function load() {
    ({ groups } = await client.get("tags/duplicates", {}, signal));
    const present = new Set(library.tags.map(({ name }) => name));
    for (const name of ticked) if (!present.has(name)) ticked.delete(name);
    drawDuplicates();
    drawTags();
    drawActions();
  }

  await keepLoaded(load);
  container.classList.add("column");
  fill(
    container,
    h(
      "header",
      { class: "view-header" },
      h("h1", {}, "Tags"),
      total,
      linkButton("untagged", "Suggest tags for untagged pages", href("suggest-tags")),
    ),
    duplicates,
    h("div", { class: "row tag-tools" }, filter, order, actions),
    list,
  );
}

/** @param {{tags: TagCount[]}} group Most used first. */
function duplicateLine({ tags }) {
  const names = tags.map(({ name }) => name);
  return h(
    "li",
    {},
    h(
      "div",
      { class: "row" },
      tags.map(({ name, count: pages }) =>
        h("a", { class: "chip", href: href("", { tag: name }) }, `${name} · ${number(pages)}`),
      ),
    ),
    button(`Merge into ${names[0]}`, () => mergeTags(names, names[0])),
    iconButton("edit", `Merge ${names.join(", ")} under another name`, () => renameTags(names)),
  );
}

/** @param {number} rest @param {() => void} onclick */
function more(rest, onclick) {
  return rest > 0 && h("div", {}, button(`${number(rest)} more…`, onclick, "quiet"));
}
