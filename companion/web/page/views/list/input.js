/** What the pointer and the keys do in the list. */

import { h } from "../../../../../extension/ui/dom.js";
import { count } from "../../parts/format.js";
import { onKeys } from "../../shell/keys.js";
import { DRAGGED_PAGES } from "../../shell/sidebar/entry.js";
import { attempt } from "../../shell/toasts.js";
import { isOnTheWeb } from "../transfer/fetching.js";
import { change, erase, move, tag } from "./changes.js";

/** @import {Card} from "../../shell/types.js" */
/** @import {Change} from "./toolbar.js" */

/**
 * @typedef {object} List
 * @property {ReturnType<typeof import("./rows.js").createRows>} rows
 * @property {ReturnType<typeof import("../page/pane.js").pagePane>} pane
 * @property {import("./selection.js").Selection} selection
 * @property {() => import("./results.js").Results} results
 * @property {(page: Card, options?: {focus?: boolean}) => void} open Shows a page's details.
 * @property {() => void} followCursor
 * @property {() => void} close
 * @property {(change: Change) => void} apply Does it to the selection.
 */

/** @param {List} list @param {Card} page @param {boolean} asRange */
function tick({ selection, results }, page, asRange) {
  if (asRange) attempt(() => selection.extendTo(page.id, results()));
  else selection.toggle(page.id);
}

/** @param {List} list */
export function listenToPointer(list) {
  const { rows, selection, results } = list;
  /** @param {Event} event */
  const pageAt = (event) => results().at(rows.indexOf(event.target));

  rows.list.addEventListener("click", (event) => {
    const [page, target] = [pageAt(event), /** @type {Element} */ (event.target)];
    if (!page) return;
    if (target.matches("input")) tick(list, page, event.shiftKey);
    else if (target.closest("a, button, label")) return;
    else if (event.shiftKey || event.ctrlKey || event.metaKey) tick(list, page, event.shiftKey);
    else {
      rows.focus(rows.indexOf(target));
      list.open(page);
    }
  });

  rows.list.addEventListener("dragstart", (event) => {
    const page = pageAt(event);
    if (!page) return;
    const ids = selection.has(page.id) ? selection.ids() : [page.id];
    const image = h("div", { class: "drag-image" }, count(ids.length, "page"));
    document.body.append(image);
    event.dataTransfer?.setData(DRAGGED_PAGES, JSON.stringify(ids));
    event.dataTransfer?.setDragImage(image, 0, 0);
    setTimeout(() => image.remove());
  });
}

/** @param {List} list @param {AbortSignal} signal */
export function listenToKeys(list, signal) {
  const { rows, pane, selection, results } = list;
  const underCursor = () => (rows.hasFocus() ? results().at(rows.cursor()) : undefined);
  const current = () => underCursor() ?? pane.page();

  /** @param {number} index */
  function goTo(index) {
    rows.focus(index);
    list.followCursor();
  }

  /** @param {number} steps */
  const step = (steps) => goTo(rows.cursor() + (rows.hasFocus() || pane.page() ? steps : 0));

  /** @param {Change} what */
  function act(what) {
    const page = current();
    if (selection.size()) list.apply(what);
    else if (page) what([page.id]);
  }

  const inTrash = () => (selection.size() ? results().source.query.state === "trash" : current()?.trashed);
  const discard = () => act(inTrash() ? erase : (ids) => change(ids, { trashed: true }));

  /** @param {KeyboardEvent} event */
  function select({ shiftKey }) {
    const page = underCursor();
    if (page) tick(list, page, shiftKey);
  }

  onKeys(
    {
      j: () => step(1),
      k: () => step(-1),
      x: select,
      a: () => attempt(() => selection.addAll(results())),
      t: () => act(tag),
      m: () => act(move),
      u: () => act((ids) => change(ids, { unread: !current()?.unread })),
      o() {
        const page = current();
        if (page && isOnTheWeb(page)) open(page.url, "_blank", "noreferrer");
      },
      Delete: discard,
      "#": discard,
      Escape: () => (pane.element.hidden ? selection.clear() : list.close()),
    },
    signal,
  );

  rows.list.addEventListener("keydown", (event) => {
    const page = underCursor();
    /** @type {Record<string, () => unknown>} */
    const keys = {
      ArrowDown: () => step(1),
      ArrowUp: () => step(-1),
      PageDown: () => step(rows.perScreen()),
      PageUp: () => step(-rows.perScreen()),
      Home: () => goTo(0),
      End: () => goTo(results().total() - 1),
    };
    if (page && event.target instanceof HTMLLIElement) {
      Object.assign(keys, { Enter: () => list.open(page, { focus: true }), " ": () => select(event) });
    }
    if (!keys[event.key] || event.altKey) return;
    event.preventDefault();
    keys[event.key]();
  });
}
