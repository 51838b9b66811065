/**
 * The scrolling list. Rows have one height and only those near the screen exist, so its length costs nothing.
 * One row is the cursor: it alone is in the order of the Tab key, and it stays even when scrolled away.
 */

import { h } from "../../../../../extension/ui/dom.js";

/** @import {Card} from "../../shell/types.js" */
/** @import {Results} from "./results.js" */

const ROWS_BEYOND_THE_EDGE = 6;
/** Firefox ignores a height above about 17 million pixels. */
const TALLEST_PX = 17_000_000;
const TAB_STOPS = "input, a, .card-actions button";

/**
 * @param {object} drawing
 * @param {(page: Card) => HTMLElement[]} drawing.content
 * @param {(row: HTMLElement, page: Card) => void} drawing.mark Shows what changes without the page changing.
 * @param {AbortSignal} signal
 */
export function createRows({ content, mark }, signal) {
  const list = h("ul", { class: "rows", "aria-label": "Pages", onfocusin });
  const element = h("div", { class: "scroller", onscroll: draw }, list);
  /** @type {Map<number, {row: HTMLElement, page?: Card}>} */
  const drawn = new Map();
  /** @type {Results | undefined} */
  let results;
  let cursor = 0;

  const length = () => Math.min(results?.total() ?? 0, Math.floor(TALLEST_PX / rowHeight()));
  const rowHeight = () => Number.parseFloat(getComputedStyle(list).getPropertyValue("--row-height")) || 1;
  const hasFocus = () => list.contains(document.activeElement);

  /** @param {EventTarget | null} target Anything in a row. */
  function indexOf(target) {
    const row = target instanceof Element && target.closest(".rows > li");
    return row ? Number(row.ariaPosInSet) - 1 : -1;
  }

  /** @param {FocusEvent} event */
  function onfocusin({ target }) {
    if (indexOf(target) === cursor) return;
    cursor = indexOf(target);
    draw();
  }

  function draw() {
    if (!results || !element.isConnected) return;
    const [height, rows] = [rowHeight(), length()];
    list.style.height = `${rows * height}px`;
    const first = Math.max(0, Math.floor(element.scrollTop / height) - ROWS_BEYOND_THE_EDGE);
    const end = Math.min(
      rows,
      Math.ceil((element.scrollTop + element.clientHeight) / height) + ROWS_BEYOND_THE_EDGE,
    );
    const near = Array.from({ length: Math.max(0, end - first) }, (_, step) => first + step);
    const hadFocus = hasFocus();
    cursor = Math.max(0, Math.min(cursor, rows - 1));
    // A cursor that the user is not on follows the screen, so that Tab and the keys start from what is in view.
    if (!hadFocus && !near.includes(cursor))
      cursor = Math.min(Math.ceil(element.scrollTop / height), rows - 1);
    const indices = rows ? [...new Set([...near, cursor])].sort((a, b) => b - a) : [];
    for (const [index, { row }] of drawn) {
      if (indices.includes(index)) continue;
      drawn.delete(index);
      row.remove();
    }
    /** @type {HTMLElement | null} */
    let next = null;
    for (const index of indices) next = drawRow(index, next, rows);
    if (hadFocus && indexOf(document.activeElement) !== cursor)
      drawn.get(cursor)?.row.focus({ preventScroll: true });
    results.want(rows ? indices : [0]);
  }

  /** @type {(index: number, next: HTMLElement | null, rows: number) => HTMLElement} */
  function drawRow(index, next, rows) {
    const page = results?.at(index);
    const old = drawn.get(index);
    const row = old?.row ?? list.insertBefore(h("li", { "aria-posinset": index + 1 }), next);
    if (!old) row.style.setProperty("--index", `${index}`);
    if (!old || (old.page !== page && JSON.stringify(old.page) !== JSON.stringify(page))) {
      row.replaceChildren(...(page ? content(page) : []));
      for (const control of row.querySelectorAll("button")) control.tabIndex = -1;
    }
    drawn.set(index, { row, page });
    row.ariaSetSize = `${rows}`;
    row.toggleAttribute("data-start", index === cursor);
    for (const stop of [row, ...row.querySelectorAll(TAB_STOPS)])
      stop.setAttribute("tabindex", index === cursor ? "0" : "-1");
    if (page) mark(row, page);
    return row;
  }

  const resizes = new ResizeObserver(() => requestAnimationFrame(draw));
  resizes.observe(element);
  signal.addEventListener("abort", () => resizes.disconnect());

  return {
    element,
    list,
    draw,
    indexOf,
    hasFocus,
    cursor: () => cursor,
    perScreen: () => Math.max(1, Math.floor(element.clientHeight / rowHeight())),
    /** Shows what has just been loaded. @param {Results} loaded @param {number} top Where a new list starts. */
    show(loaded, top) {
      const under = drawn.get(cursor)?.page;
      const isNew = loaded !== results;
      results = loaded;
      // Pages saved meanwhile push the rows down, and the next key must still act on the same page.
      cursor = isNew ? 0 : ((under && loaded.indexOf(under.id)) ?? cursor);
      if (isNew) {
        list.style.height = `${length() * rowHeight()}px`;
        element.scrollTop = top;
      }
      draw();
    },
    /** Puts the cursor and the focus on a row, and brings it into view. @param {number} index */
    focus(index) {
      const [height, target] = [rowHeight(), Math.max(0, Math.min(index, length() - 1))];
      const lowest = (target + 1) * height - element.clientHeight;
      element.scrollTop = Math.min(Math.max(element.scrollTop, lowest), target * height);
      cursor = target;
      draw();
      drawn.get(cursor)?.row.focus({ preventScroll: true });
    },
  };
}
