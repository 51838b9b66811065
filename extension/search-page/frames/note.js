/** The line under one result: whether it is saved, its keywords, and the closest saved page. */

import { fill, h, link } from "../../ui/dom.js";
import { answer, askBackground } from "../content/messages.js";
import { actionButton, frameId, keywordButton, savedMark } from "./frame.js";

const TAGS_SHOWN = 3;
const request = { id: frameId };
/** @type {string[] | undefined} The keywords that "Read this page" gave. */
let read;

async function draw() {
  const { keywords, saved, related, result } = await askBackground("note", request);
  const [closest] = related;
  fill(
    document.body,
    saved && savedMark(saved),
    saved &&
      h(
        "span",
        { class: "tags" },
        saved.tags
          .slice(0, TAGS_SHOWN)
          .map((tag) => `#${tag}`)
          .join(" "),
      ),
    h(
      "span",
      { class: "keywords", role: "group", "aria-label": "Keywords" },
      (read ?? keywords).map(keywordButton),
    ),
    closest &&
      link(
        closest.url,
        { class: "closest", title: `Closest saved page: ${closest.title}` },
        `≈ ${closest.title || closest.url}`,
      ),
    !saved && result.url && actionButton("Save", "Saving…", save, say),
  );
  keepCutOffKeywordsOutOfReach();
}

async function save() {
  if ((await askBackground("save", request)) === "waiting")
    say("Kept in the outbox until the companion can take it.");
}

/** Keywords that do not fit wrap out of sight, and the keyboard should not follow them there. */
function keepCutOffKeywordsOutOfReach() {
  const buttons = [...document.querySelectorAll("button[data-keyword]")];
  const hidden = buttons.map((button) => button.getBoundingClientRect().top >= innerHeight);
  for (const [index, button] of buttons.entries()) button.toggleAttribute("inert", hidden[index]);
}

/** @param {string} message */
function say(message) {
  fill(document.body, h("span", { class: "muted", role: "status" }, `Kinmark: ${message}`));
}

/** What a note shows already is worth more than the news that it cannot be brought up to date. */
const refresh = () => draw().catch((error) => document.body.children.length || say(error.message));

addEventListener("resize", keepCutOffKeywordsOutOfReach);
addEventListener("focusin", () => askBackground("focus", request));
document.documentElement.addEventListener("pointerenter", () => askBackground("focus", request));
await refresh();
// Not sooner: a frame that listens is woken by every other frame's request too.
answer({
  changed({ keywords }) {
    if (keywords?.id === frameId) read = keywords.read;
    refresh();
  },
});
