/** The box beside the results: saved pages for the query, the result in focus, and related words. */

import { pageCard } from "../../ui/card.js";
import { button, fill, h } from "../../ui/dom.js";
import { wordPicture } from "../../ui/word-picture.js";
import { answer, askBackground } from "../content/messages.js";
import { actionButton, frameId, keywordButton, savedMark, searchFor } from "./frame.js";

/** @import { Card } from "../../ui/card.js" */

const matchesPart = h(
  "section",
  { class: "matches" },
  h("p", { class: "muted" }, "Looking in your library…"),
);
const focusPart = h("section", { class: "focus", hidden: true, "aria-label": "The result in focus" });
const wordsPart = h("section", { class: "words" });
/** @type {Map<string, string[]>} The keywords that "Read this page" gave, by note. */
const read = new Map();
let focused = "";

/** @param {Card[]} pages */
const cards = (pages) => pages.map((page) => pageCard(page, { compact: true }));

async function drawQuery() {
  const { matches, words, graph } = await askBackground("box", { id: frameId });
  const nothing = "Nothing that you have saved matches. Press Save under a result to keep it.";
  fill(
    matchesPart,
    h("h1", {}, "In your Kinmark library"),
    matches.length ? cards(matches) : h("p", { class: "muted" }, nothing),
  );
  /** @param {string} word */
  const search = (word) => searchFor(word, !graph.nodes.some((node) => node.word === word && node.query));
  /** @param {string} word */
  const wordButton = (word) => button(word, () => search(word), "chip accent");
  wordsPart.hidden = !words.length;
  fill(
    wordsPart,
    h("div", { class: "keywords", role: "group", "aria-label": "Related words" }, words.map(wordButton)),
    wordPicture(graph, { onPick: search }),
  );
}

/** @param {string} id */
async function drawFocus(id) {
  focused = id;
  const note = await askBackground("note", { id }).catch(() => null);
  if (id !== focused) return;
  focusPart.hidden = !note;
  if (!note) return;
  const { result, keywords, saved, related } = note;
  const problem = h("p", { class: "danger", role: "alert" });
  const readPage = () => askBackground("read", { id });
  fill(
    focusPart,
    h("header", {}, h("h2", { dir: "auto" }, result.title), button("✕", closeFocus, "quiet action", "Close")),
    saved && h("p", {}, savedMark(saved), " ", saved.tags.map((tag) => `#${tag}`).join(" ")),
    saved?.notes && h("p", { class: "card-notes", dir: "auto" }, saved.notes),
    h("div", { class: "all-keywords" }, (read.get(id) ?? keywords).map(keywordButton)),
    result.url &&
      !read.has(id) &&
      actionButton("Read this page for fuller keywords", "Reading…", readPage, (message) =>
        fill(problem, message),
      ),
    problem,
    related.length > 0 && [h("h3", {}, "Close to it in your library"), ...cards(related)],
  );
}

function closeFocus() {
  focused = "";
  focusPart.hidden = true;
}

function refresh() {
  drawQuery().catch((error) => {
    if (!matchesPart.querySelector("h1"))
      fill(matchesPart, h("p", { class: "muted", role: "status" }, error.message));
  });
  if (focused) drawFocus(focused);
}

answer({
  focused: ({ id }) => void (id !== focused && drawFocus(id)),
  changed({ keywords }) {
    if (keywords) read.set(keywords.id, keywords.read);
    refresh();
  },
});
fill(document.body, h("main", {}, matchesPart, focusPart, wordsPart));
refresh();
