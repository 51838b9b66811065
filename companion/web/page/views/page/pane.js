/** One page in full, beside the list or in its place. */

import { siteOf } from "../../../../../extension/ui/card.js";
import { fill, h, link } from "../../../../../extension/ui/dom.js";
import { latestOnly } from "../../../../../extension/ui/latest.js";
import { redraw } from "../../../../../extension/ui/redraw.js";
import { messageOf, moment } from "../../parts/format.js";
import { commandButton, icon, iconButton, linkButton } from "../../parts/icons.js";
import { empty } from "../../parts/states.js";
import { watch } from "../../shell/library.js";
import { hrefWith } from "../../shell/route.js";
import { client, isNotFound } from "../../shell/session.js";
import { change, erase } from "../list/changes.js";
import { isOnTheWeb, waybackLink } from "../transfer/fetching.js";
import { keywordsSection, relatedSection } from "./findings.js";
import { pageForm } from "./form.js";
import { reader, textOpening } from "./text.js";

/** @import {Details} from "../../shell/types.js" */

const LINK_STATES = {
  dead: "This link is dead.",
  blocked: "This site turned Kinmark away; it may still open in your browser.",
  down: "This site was down when it was last tried.",
};

/**
 * @param {() => void} close
 * @param {AbortSignal} lifetime
 */
export function pagePane(close, lifetime) {
  const element = h("section", { class: "pane", "aria-label": "Page details", tabindex: -1, hidden: true });
  const nextSignal = latestOnly(lifetime);
  let shownKey = "";
  /** @type {Details | undefined} */
  let page;

  /**
   * @param {number} id Zero for none.
   * @param {boolean} reading
   */
  function show(id, reading) {
    const key = id ? `${id} ${reading}` : "";
    if (key === shownKey) return;
    [shownKey, page] = [key, undefined];
    const signal = nextSignal();
    element.hidden = !id;
    if (!id) return fill(element);
    const nextLoad = latestOnly(signal);
    /** @type {ReturnType<typeof details> | undefined} */
    let view;
    let seen = "";

    async function load(analysed = false) {
      const current = nextLoad();
      try {
        /** @type {{bookmark: Details}} */
        const { bookmark } = await client.get(`bookmarks/${id}`, {}, current);
        page = bookmark;
        if (!view) {
          view = (reading ? readingView : details)(bookmark, close, signal);
          replace(...view.parts);
        }
        const now = JSON.stringify(bookmark);
        if (now !== seen || analysed) view.show(bookmark);
        seen = now;
      } catch (error) {
        if (current.aborted || (view && !isNotFound(error))) return;
        [view, page, seen] = [undefined, undefined, ""];
        replace(empty("This page cannot be shown", messageOf(error), commandButton("close", "Close", close)));
      }
    }

    watch("change", () => load(), signal);
    watch("analysed", () => load(true), signal);
    load();
  }

  /** @param {HTMLElement[]} parts */
  function replace(...parts) {
    const hadFocus = element.contains(document.activeElement);
    fill(element, parts);
    element.scrollTop = 0;
    if (hadFocus) element.focus();
  }

  return { element, show, page: () => page };
}

/** @type {(page: Details, close: () => void, signal: AbortSignal) => {parts: HTMLElement[], show: (page: Details) => void}} */
function details(first, close, signal) {
  const form = pageForm(first, signal);
  const [keywords, related] = [keywordsSection(signal), relatedSection(signal)];
  const [bar, facts, text] = [
    h("header", { class: "pane-bar" }),
    h("div", { class: "stack" }),
    h("div", { class: "stack" }),
  ];
  const body = h(
    "div",
    { class: "pane-body" },
    h("h2", { class: "visually-hidden" }, "Page details"),
    h("div", {}, form.title, facts),
    form.fields,
    keywords.element,
    related.element,
    h("section", {}, h("header", {}, h("h3", {}, "Saved text")), text),
    h("section", {}, form.rest),
  );
  return {
    parts: [bar, body],
    show(page) {
      form.show(page);
      redraw(bar, origin(page), actions(page), iconButton("close", "Close the details", close));
      redraw(facts, ...factsOf(page));
      redraw(text, ...textOpening(page));
      keywords.show(page);
      related.element.hidden = Boolean(page.trashed);
      if (!page.trashed) related.show(page);
    },
  };
}

/** @type {typeof details} */
function readingView(page, close) {
  const bar = h(
    "header",
    { class: "pane-bar" },
    origin(page),
    linkButton("edit", "Details", hrefWith({ read: null })),
    iconButton("close", "Close the text", close),
  );
  return { parts: [bar, reader(page)], show() {} };
}

/** @param {Details} page */
const origin = (page) =>
  link(page.url, { class: "origin" }, h("span", {}, siteOf(page.url)), isOnTheWeb(page) && icon("external"));

/** @param {Details} page */
function actions({ id, unread, archived, trashed }) {
  if (trashed) return [];
  return [
    iconButton(unread ? "check" : "unread", unread ? "Mark read" : "Mark unread", () =>
      change([id], { unread: !unread }),
    ),
    iconButton(archived ? "undo" : "archive", archived ? "Take out of the archive" : "Archive", () =>
      change([id], { archived: !archived }),
    ),
    iconButton("trash", "Move to the trash", () => change([id], { trashed: true })),
  ];
}

/** @param {Details} page */
function factsOf(page) {
  const { id, added, unread, archived, trashed, link_state: state } = page;
  const facts = [
    added ? `Saved ${moment(added)}` : "Saved on an unknown day",
    unread && "Unread",
    archived && "Archived",
  ];
  return [
    h("p", { class: "muted small" }, facts.filter(Boolean).join(" · ")),
    trashed &&
      h(
        "div",
        { class: "notice row" },
        "This page is in the trash.",
        commandButton("undo", "Restore", () => change([id], { trashed: false })),
        commandButton("trash", "Erase…", () => erase([id])),
      ),
    state &&
      state !== "ok" &&
      h(
        "p",
        { class: "notice" },
        LINK_STATES[state],
        " ",
        waybackLink(page, "Look for it in the Wayback Machine"),
      ),
  ];
}
