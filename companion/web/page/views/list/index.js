/** The list of pages that the address asks for, with one page's details beside it. */

import { fill, h } from "../../../../../extension/ui/dom.js";
import { latestOnly } from "../../../../../extension/ui/latest.js";
import { redraw } from "../../../../../extension/ui/redraw.js";
import { failure } from "../../parts/states.js";
import { watch } from "../../shell/library.js";
import { navigate } from "../../shell/route.js";
import { isNotFound } from "../../shell/session.js";
import { pagePane } from "../page/pane.js";
import { listHeader, nothingFound, titleOf } from "./header.js";
import { listenToKeys, listenToPointer } from "./input.js";
import { createResults } from "./results.js";
import { rowContent } from "./row.js";
import { createRows } from "./rows.js";
import { createSelection } from "./selection.js";
import { queryOf, sourceOf } from "./source.js";
import { listToolbar } from "./toolbar.js";

/** @import {Card} from "../../shell/types.js" */
/** @import {Results} from "./results.js" */

export const stylesheet = new URL("list.css", import.meta.url);

/** @type {import("../../shell/context.js").View["mount"]} */
export function mount(container, { client, params, signal, onChange, attempt }) {
  const nextSignal = latestOnly(signal);
  const selection = createSelection(draw);
  const toolbar = listToolbar(selection, apply);
  const rows = createRows(
    { content: (page) => rowContent(page, () => open(page, { focus: true })), mark },
    signal,
  );
  const pane = pagePane(close, signal);
  const [header, message] = [h("header", { class: "stack" }), h("div")];
  const listing = h("div", { class: "listing" }, header, toolbar.element, message, rows.element);
  /** What the address asks for. The list on screen stays until this one has come. @type {Results} */
  let asked;
  /** @type {Results} */
  let shown;
  /** @type {import("./header.js").Sense[]} */
  let senses = [];
  let reload = () => {};
  let awaitingRow = false;

  /** @param {URLSearchParams} latest */
  function update(latest) {
    params = latest;
    const query = queryOf(params);
    if (JSON.stringify(query) !== JSON.stringify(asked?.source.query)) ask(query);
    else rememberScroll();
    const id = Math.max(0, Number.parseInt(params.get("page") ?? "", 10) || 0);
    const leavingPane = !id && pane.element.contains(document.activeElement);
    pane.show(id, params.has("read"));
    container.classList.toggle("with-pane", Boolean(id));
    container.classList.toggle("reading", Boolean(id) && params.has("read"));
    if (leavingPane) rows.focus(rows.cursor());
    else if (id && !listing.checkVisibility({ visibilityProperty: true })) pane.element.focus();
    document.title = `${titleOf(query)} · Kinmark`;
    draw();
  }

  /** @param {import("./source.js").Query} query */
  function ask(query) {
    const current = nextSignal();
    const top = history.state?.top ?? 0;
    if (query.q || query.tags[0] !== asked?.source.query.tags[0]) senses = [];
    const results = createResults(sourceOf(query), current, {
      onLoad() {
        shown = results;
        listing.ariaBusy = null;
        rows.element.hidden = !results.total();
        rows.list.classList.toggle("found", Boolean(query.q));
        redraw(message, !results.total() && nothingFound(query));
        rows.show(results, top);
        if (awaitingRow) followCursor();
        draw();
      },
      onError(error) {
        // A sense can vanish when the tags are fitted anew; the whole tag is the nearest thing.
        if (query.sense && isNotFound(error))
          return navigate("", { sense: null }, { kept: params, replace: true });
        listing.ariaBusy = null;
        rows.element.hidden = true;
        fill(message, failure(error, reload));
      },
    });
    asked = results;
    awaitingRow = false;
    listing.ariaBusy = "true";
    selection.clear();
    reload = () => {
      results.reload();
      if (!query.q && query.tags.length) attempt(() => findSenses(query.tags[0], current));
    };
    reload();
  }

  /** @param {string} tag @param {AbortSignal} current */
  async function findSenses(tag, current) {
    ({ senses } = await client.get("tags/senses", { tag }, current));
    draw();
  }

  function draw() {
    if (!shown) return;
    redraw(
      header,
      ...listHeader(shown.source.query, { total: shown.total(), corrected: shown.corrected(), senses }),
    );
    toolbar.show(shown);
    listing.classList.toggle("selecting", selection.size() > 0);
    if (!rows.element.hidden) rows.draw();
  }

  /** @param {HTMLElement} row @param {Card} page */
  function mark(row, page) {
    const tick = row.querySelector("input");
    if (tick) tick.checked = selection.has(page.id);
    row.ariaCurrent = `${page.id}` === params.get("page") ? "true" : null;
  }

  /** Going from page to page is one step of the history. @param {Card} page */
  function open({ id }, { focus = false } = {}) {
    navigate("", { page: id, read: null }, { kept: params, replace: params.has("page") });
    if (!focus) return;
    pane.element.hidden = false;
    pane.element.focus();
  }

  /** The details, if they are open, follow the cursor: at once, or when its row has come. */
  function followCursor() {
    const page = shown?.at(rows.cursor());
    awaitingRow = !page;
    if (page && !pane.element.hidden) open(page);
  }

  function close() {
    navigate("", { page: null, read: null }, { kept: params });
  }

  /** @param {import("./toolbar.js").Change} change */
  async function apply(change) {
    if (!(await change(selection.ids()))) return;
    const wasInToolbar = toolbar.element.contains(document.activeElement);
    selection.clear();
    if (wasInToolbar) rows.focus(rows.cursor());
  }

  const rememberScroll = () => history.replaceState({ top: rows.element.scrollTop }, "");

  const list = { rows, pane, selection, results: () => shown ?? asked, open, followCursor, close, apply };
  listenToPointer(list);
  listenToKeys(list, signal);
  rows.element.addEventListener("scrollend", rememberScroll);
  onChange(() => {
    reload();
    attempt(() => selection.keepWithin(asked));
  });
  // The analysis may bring senses and matches, but results are not reordered under their reader.
  watch("analysed", () => (asked.source.query.q && asked.total()) || reload(), signal);
  container.classList.add("library");
  fill(container, listing, pane.element);
  update(params);
  return update;
}
