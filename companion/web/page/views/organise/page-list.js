/** One group's pages, as a list box that draws only the rows in sight. */

import { fill, h, link } from "../../../../../extension/ui/dom.js";
import { watchForDrag } from "./drag.js";
import { titleOf } from "./grouping.js";

/** @import {Group, Grouping, Page} from "./grouping.js" */

const ROW_PIXELS = 28;
const ROWS_IN_SIGHT = 8;
let listsMade = 0;

/**
 * @param {Grouping} grouping
 * @param {{moveTo: (target: Group) => void, moveBy: (step: number) => void, askWhere: () => void}} moving
 */
export function pageList(grouping, { moveTo, moveBy, askWhere }) {
  /** @type {Page[]} */
  let pages = [];
  let [active, anchor] = [0, 0];
  const name = `organise-list-${++listsMade}`;
  const rows = h("div", { role: "presentation" });
  const element = h(
    "div",
    { class: "organise-pages", role: "listbox", "aria-multiselectable": true, tabindex: 0 },
    rows,
  );
  element.style.setProperty("--row", `${ROW_PIXELS}px`);
  element.style.setProperty("--rows", `${ROWS_IN_SIGHT}`);
  element.addEventListener("scroll", draw);
  element.addEventListener("keydown", onKey);
  // The rows are drawn anew as the selection changes, so the list itself listens for them.
  element.addEventListener("click", (event) => {
    const place = placeOf(event);
    if (pages[place]) pick(place, event.shiftKey ? "extend" : "toggle");
  });
  element.addEventListener("pointerdown", (event) => {
    const page = pages[placeOf(event)];
    if (page) watchForDrag(event, page, grouping, moveTo);
  });

  /** @param {Event} event */
  function placeOf({ target }) {
    const row = target instanceof Element ? target.closest("[role=option]") : null;
    return Number(row?.getAttribute("aria-posinset")) - 1;
  }

  /** @param {number} place @param {"toggle" | "extend" | "pass"} how */
  function pick(place, how) {
    active = Math.max(0, Math.min(place, pages.length - 1));
    if (how !== "extend") anchor = active;
    const top = active * ROW_PIXELS;
    element.scrollTop = Math.min(top, Math.max(element.scrollTop, top + ROW_PIXELS - element.clientHeight));
    const [page, { selected }] = [pages[active], grouping];
    if (!page || how === "pass") return draw();
    if (how === "toggle" && selected.delete(page)) return grouping.changed();
    grouping.select([...selected, ...pages.slice(Math.min(anchor, active), Math.max(anchor, active) + 1)]);
  }

  /** With nothing selected, a move is of the page at hand. @param {() => void} move */
  function withSelection(move) {
    if (!grouping.selected.size) grouping.select(pages.slice(active, active + 1));
    if (grouping.selected.size) move();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const step = (/** @type {number} */ by) => pick(active + by, event.shiftKey ? "extend" : "pass");
    /** @type {Record<string, () => unknown>} */
    const keys = {
      ArrowDown: () => step(1),
      ArrowUp: () => step(-1),
      PageDown: () => step(ROWS_IN_SIGHT),
      PageUp: () => step(-ROWS_IN_SIGHT),
      End: () => step(pages.length),
      Home: () => step(-pages.length),
      ArrowRight: () => withSelection(() => moveBy(1)),
      ArrowLeft: () => withSelection(() => moveBy(-1)),
      " ": () => pick(active, "toggle"),
      x: () => pick(active, "toggle"),
      a: () => grouping.select(pages),
      Escape: () => grouping.select([]),
      m: () => withSelection(askWhere),
      o: () => openInTab(pages[active]),
    };
    const act = keys[event.key];
    if (!act || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    act();
  }

  function draw() {
    rows.style.height = `${pages.length * ROW_PIXELS}px`;
    const first = Math.max(0, Math.floor(element.scrollTop / ROW_PIXELS) - ROWS_IN_SIGHT);
    const drawn = pages.slice(first, first + 3 * ROWS_IN_SIGHT);
    rows.style.paddingTop = `${first * ROW_PIXELS}px`;
    fill(
      rows,
      drawn.map((page, offset) => row(page, first + offset)),
    );
    if (drawn[active - first]) element.setAttribute("aria-activedescendant", `${name}-${active}`);
    else element.removeAttribute("aria-activedescendant");
  }

  /** @param {Page} page @param {number} place */
  function row(page, place) {
    const attributes = {
      id: `${name}-${place}`,
      class: place === active && "active",
      role: "option",
      title: `${page.title}\n${page.url}`.trim(),
      "aria-selected": grouping.selected.has(page),
      "aria-posinset": place + 1,
      "aria-setsize": pages.length,
    };
    const hint = page.hint && h("small", { class: "muted" }, page.hint);
    return h("div", attributes, h("span", { dir: "auto" }, titleOf(page)), hint);
  }

  return {
    element,
    /** @param {Page[]} shown @param {string} label */
    show(shown, label) {
      pages = shown;
      active = Math.max(0, Math.min(active, pages.length - 1));
      element.ariaLabel = label;
      element.hidden = !pages.length;
      draw();
    },
    /** Scrolls to a page, if it is in this list. @param {Page} page */
    reveal(page) {
      if (!pages.includes(page)) return;
      pick(pages.indexOf(page), "pass");
      element.focus();
    },
  };
}

/** @param {Page | undefined} page */
function openInTab(page) {
  link(page?.url ?? "", {}).click();
}
