/** The search box. It only writes `q` into the address; the list does the searching. */

import { h } from "../../../../extension/ui/dom.js";
import { icon } from "../parts/icons.js";
import { currentRoute, navigate } from "./route.js";

const PAUSE_MS = 120;
const OPERATORS = [
  ["tag:python", "Pages with this tag"],
  ["site:arxiv.org", "Pages of this site"],
  ["folder:Recipes", "Pages in this folder"],
  ["after:2024", "Saved in or after a year, month or day"],
  ["before:2024-06-01", "Saved before it"],
  ['"exact phrase"', "These words, in this order"],
  ["-word", "Without this word"],
];

export function searchBox() {
  let timer = 0;
  const input = h("input", {
    type: "search",
    placeholder: "Search your library",
    "aria-label": "Search",
    "aria-keyshortcuts": "/",
    autocomplete: "off",
    spellcheck: "false",
    oninput() {
      clearTimeout(timer);
      timer = setTimeout(search, PAUSE_MS);
    },
    onkeydown: enterResults,
  });

  function search() {
    clearTimeout(timer);
    timer = 0;
    const { view, params } = currentRoute();
    const kept = view === "" ? params : undefined;
    const q = input.value.trim() && input.value;
    if (q === (kept?.get("q") ?? "")) return;
    // One search is one step of the history, however many keys it took.
    navigate("", { q, page: null, sense: null }, { kept, replace: Boolean(q && kept?.get("q")) });
  }

  /** @param {KeyboardEvent} event */
  function enterResults(event) {
    if (event.isComposing || !["Enter", "ArrowDown"].includes(event.key)) return;
    event.preventDefault();
    search();
    const start = document.querySelector("main [data-start]");
    if (start instanceof HTMLElement) start.focus();
  }

  function followAddress() {
    const { view, params } = currentRoute();
    const q = (view === "" && params.get("q")) || "";
    if (!timer && q.trim() !== input.value.trim()) input.value = q;
  }

  addEventListener("hashchange", followAddress);
  followAddress();

  const help = h(
    "div",
    { id: "search-help", class: "popover", popover: true },
    h("p", {}, "Ask in your own words: a question, the start of a word, even a typo. To narrow it down:"),
    h(
      "dl",
      { class: "terms" },
      OPERATORS.flatMap(([operator, meaning]) => [
        h("dt", {}, h("code", {}, operator)),
        h("dd", {}, meaning),
      ]),
    ),
  );
  const label = "Search tips";
  const tips = h(
    "button",
    { type: "button", class: "quiet icon-button", popovertarget: help.id, title: label, "aria-label": label },
    icon("help"),
  );
  return {
    element: h("div", { class: "search-box", role: "search" }, icon("search"), input, tips, help),
    focus() {
      input.focus();
      input.select();
    },
  };
}
