/** A panel for each group, between which pages move by dragging, by keyboard or through a dialog. */

import { choice } from "../../../../../extension/ui/choice.js";
import { button, fill, h } from "../../../../../extension/ui/dom.js";
import { redraw } from "../../../../../extension/ui/redraw.js";
import { ask, field } from "../../parts/dialog.js";
import { count, holding, number } from "../../parts/format.js";
import { commandButton } from "../../parts/icons.js";
import { titleOf } from "./grouping.js";
import { pageList } from "./page-list.js";

/** @import {Group, Grouping, Page} from "./grouping.js" */

/**
 * How the user names a group that is not on the board yet.
 * @typedef {() => {label: string, control: HTMLElement, group: () => Group | undefined}} Elsewhere
 */

const KEYS =
  "Drag pages to another group. By keyboard: Space selects, ← and → move, M chooses where, O opens.";

/** @param {Grouping} grouping @param {Elsewhere} elsewhere */
export function board(grouping, elsewhere) {
  /** @type {Map<Group, ReturnType<typeof panel>>} */
  const panels = new Map();
  const grid = h("div", { class: "organise-groups" });
  const selection = h("div", { class: "row" });
  const announcer = h("p", { class: "visually-hidden", role: "status" });
  const label = "Find a page in the groups";
  const finder = h("input", { type: "search", "aria-label": label, placeholder: label, oninput: draw });

  /** @param {Group} target */
  function moveTo(target) {
    const [page] = grouping.selected;
    const from = document.activeElement;
    fill(announcer, `Moved ${count(grouping.moveSelected(target), "page")} to ${target.name}.`);
    // The list that had the focus may have emptied.
    if (page && !from?.checkVisibility()) panels.get(target)?.list.reveal(page);
  }

  /** The page stays in hand, so that the next press takes it further. @param {Group} from @param {number} step */
  function moveBy(from, step) {
    const { groups, selected } = grouping;
    const target = groups.at((groups.indexOf(from) + step) % groups.length) ?? from;
    const [page] = selected;
    moveTo(target);
    if (selected.size > 1) grouping.select(selected);
    if (page) panels.get(target)?.list.reveal(page);
  }

  async function askWhere() {
    const other = elsewhere();
    const names = Object.fromEntries(grouping.groups.map(({ name }, place) => [place, name]));
    const known = choice("Group", names, "0");
    const target = await ask({
      title: `Move ${count(grouping.selected.size, "page")}`,
      body: [field("Group", known), field(other.label, other.control)],
      confirm: "Move",
      submit: () => other.group() ?? grouping.groups[Number(known.value)],
    });
    if (target) moveTo(target);
  }

  /** @param {Group} group @param {number} place */
  function panel(group, place) {
    const list = pageList(grouping, { moveTo, askWhere, moveBy: (step) => moveBy(group, step) });
    const used = h("input", {
      type: "checkbox",
      checked: !group.skipped,
      title: "Untick to leave these pages as they are",
      onchange: (event) => grouping.edit(group, { skipped: !event.target.checked }),
    });
    const name =
      group.fixed || group.path
        ? h("h2", { title: group.name }, group.name)
        : h("input", {
            value: group.name,
            dir: "auto",
            "aria-label": `Name of group ${place + 1}`,
            oninput: (event) => grouping.edit(group, { name: event.target.value }),
          });
    const size = h("span", { class: "muted small" });
    const none = h("p", { class: "muted small" });
    const header = h("header", {}, !group.fixed && used, name, size);
    const element = h("div", { class: "organise-group", "data-group": place }, header, list.element, none);

    /** @param {((title: string) => boolean) | null} wanted */
    function update(wanted) {
      const shown = wanted ? group.pages.filter((page) => wanted(titleOf(page))) : group.pages;
      element.style.setProperty("--group", grouping.colourOf(group));
      used.ariaLabel = `Include ${group.name}`;
      fill(size, wanted && `${number(shown.length)} of `, count(group.pages.length, "page"));
      fill(none, group.pages.length ? "No page here matches." : "Empty. Drag pages here.");
      none.hidden = shown.length > 0;
      list.show(shown, `Pages in ${group.name}`);
    }
    return { element, list, update };
  }

  function draw() {
    const wanted = finder.value.trim() ? holding(finder.value) : null;
    for (const [place, group] of grouping.groups.entries()) {
      const drawn = panels.get(group) ?? panel(group, place);
      if (!panels.has(group)) grid.append(drawn.element);
      panels.set(group, drawn);
      drawn.update(wanted);
    }
    const { size } = grouping.selected;
    redraw(
      selection,
      size > 0 && [
        commandButton("folder", `Move ${count(size, "page")}…`, askWhere),
        button("Clear", () => grouping.select([]), "quiet"),
      ],
    );
  }

  grouping.onChange(draw);
  draw();
  return {
    element: h(
      "div",
      { class: "organise-board" },
      h("div", { class: "row organise-tools" }, finder, selection),
      h("p", { class: "muted small" }, KEYS),
      grid,
      announcer,
    ),
    moveTo,
    /** @param {Page} page */
    reveal(page) {
      finder.value = "";
      grouping.select([page]);
      for (const { list } of panels.values()) list.reveal(page);
    },
  };
}
