/** The bar above the rows: how the list is ordered and filtered or, once pages are ticked, what to do to them. */

import { choice } from "../../../../../extension/ui/choice.js";
import { h } from "../../../../../extension/ui/dom.js";
import { redraw } from "../../../../../extension/ui/redraw.js";
import { count, number } from "../../parts/format.js";
import { commandButton, iconButton } from "../../parts/icons.js";
import { PLACES } from "../../shell/places.js";
import { currentRoute, navigate } from "../../shell/route.js";
import { attempt } from "../../shell/toasts.js";
import { fetchMany } from "../transfer/fetching.js";
import { change, erase, move, tag } from "./changes.js";
import { ORDERS, SEARCH_METHODS } from "./source.js";

/** @import {Results} from "./results.js" */
/** @import {Selection} from "./selection.js" */
/** @import {Query} from "./source.js" */
/** @typedef {(ids: number[]) => unknown} Change */

const STATES = Object.fromEntries(
  Object.entries(PLACES).map(([state, { name }]) => [state === "all" ? "" : state, name]),
);

/**
 * @param {Selection} selection
 * @param {(change: Change) => void} apply Does it to the selection.
 */
export function listToolbar(selection, apply) {
  /** @type {Results} */
  let results;
  const onchange = () => (all.checked ? attempt(() => selection.addAll(results)) : selection.clear());
  const all = h("input", { type: "checkbox", "aria-label": "Select all", onchange });
  const summary = h("span", { class: "summary", role: "status" });
  const controls = h("div", { class: "row" });
  return {
    element: h("div", { class: "toolbar" }, h("label", { class: "tick" }, all), summary, controls),
    /** @param {Results} shown */
    show(shown) {
      results = shown;
      const [ticked, total, { query }] = [selection.size(), shown.total(), shown.source];
      Object.assign(all, {
        checked: ticked > 0 && ticked >= total,
        indeterminate: ticked > 0 && ticked < total,
        disabled: !total,
      });
      redraw(summary, ticked ? `${number(ticked)} selected` : count(total, query.q ? "result" : "page"));
      redraw(
        controls,
        ticked
          ? [...bulkButtons(query, apply), iconButton("close", "Clear the selection", selection.clear)]
          : choices(query),
      );
    },
  };
}

/** @param {Query} query */
function choices({ q, folder, tags, state, order, method }) {
  /** @param {string} name */
  const set = (name) => (/** @type {string} */ value) =>
    navigate("", { [name]: value, page: null }, { kept: currentRoute().params });
  return [
    Boolean(q || folder || tags.length) && choice("Show", STATES, state, set("state")),
    q
      ? choice("Search method", SEARCH_METHODS, method, set("method"))
      : choice("Order", ORDERS, order, set("order")),
  ];
}

/** @param {Query} query @param {(change: Change) => void} apply */
function bulkButtons({ state }, apply) {
  /** @param {object} what */
  const setting = (what) => () => apply((ids) => change(ids, what));
  if (state === "trash")
    return [
      commandButton("undo", "Restore", setting({ trashed: false }), "quiet"),
      commandButton("trash", "Erase…", () => apply(erase), "quiet"),
    ];
  const archived = state === "archived";
  return [
    commandButton("tag", "Tag", () => apply(tag), "quiet"),
    commandButton("folder", "Move", () => apply(move), "quiet"),
    commandButton("trash", "Delete", setting({ trashed: true }), "quiet"),
    iconButton("check", "Mark read", setting({ unread: false })),
    iconButton("unread", "Mark unread", setting({ unread: true })),
    iconButton(
      archived ? "undo" : "archive",
      archived ? "Take out of the archive" : "Archive",
      setting({ archived: !archived }),
    ),
    iconButton("download", "Fetch their text", () => apply((ids) => void fetchMany({ ids }))),
  ];
}
