/** A page's fields, edited in place. Each is saved when the user leaves it. */

import { h } from "../../../../../extension/ui/dom.js";
import { folderField, tagField } from "../../parts/controls.js";
import { field } from "../../parts/dialog.js";
import { client } from "../../shell/session.js";
import { attempt, done } from "../../shell/toasts.js";

/** @import {Details} from "../../shell/types.js" */
/** @typedef {"title" | "tags" | "folders" | "notes" | "description" | "url"} Name */

/** What could not be saved, by page, so that it is still there when the page is opened again. */
const drafts = /** @type {Map<number, Partial<Record<Name, unknown>>>} */ (new Map());

addEventListener("beforeunload", (event) => {
  if ([...drafts.values()].some((draft) => Object.keys(draft).length)) event.preventDefault();
});

/** @type {(a: unknown, b: unknown) => boolean} */
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/**
 * @param {Details} page
 * @param {AbortSignal} signal Aborted when the page is closed.
 */
export function pageForm(page, signal) {
  const title = h("textarea", {
    class: "page-title",
    rows: 2,
    dir: "auto",
    "aria-label": "Title",
    placeholder: "Add a title",
    onkeydown: saveOnEnter,
  });
  const notes = h("textarea", { rows: 3, dir: "auto", placeholder: "Why did you save it?" });
  const description = h("textarea", { rows: 3, dir: "auto", placeholder: "What the page says of itself" });
  const url = h("input", { inputmode: "url", spellcheck: "false", onkeydown: saveOnEnter });
  const tags = tagField({ onChange: save });
  const folders = folderField({ onChange: save });
  /** @type {Record<Name, {value: any}>} */
  const inputs = { title, tags, folders, notes, description, url };
  const names = /** @type {Name[]} */ (Object.keys(inputs));
  /** What each field held when it last agreed with the library. @type {Record<string, unknown>} */
  const agreed = {};
  const draft = drafts.get(page.id) ?? {};
  drafts.set(page.id, draft);
  let saving = Promise.resolve();
  let underWay = 0;

  const edited = () => names.filter((name) => !same(inputs[name].value, agreed[name]));

  /** Takes the library's values, except into fields that the user has changed. @param {Details} latest */
  function show(latest) {
    if (underWay) return;
    for (const name of names) {
      if (name in agreed && !same(inputs[name].value, agreed[name])) continue;
      if (!same(inputs[name].value, latest[name])) inputs[name].value = latest[name];
      agreed[name] = inputs[name].value;
    }
  }

  /** Field by field, so that one that is refused does not hold the others back. */
  function save() {
    if (!underWay) for (const name of names) delete draft[name];
    for (const name of edited()) {
      const { value } = inputs[name];
      agreed[name] = draft[name] = value;
      underWay += 1;
      saving = saving.then(() => attempt(() => send(name, value)));
    }
  }

  /** @param {Name} name @param {unknown} value */
  async function send(name, value) {
    const { bookmark, action } = await client
      .patch(`bookmarks/${page.id}`, { set: { [name]: value } })
      .catch((error) => {
        agreed[name] = undefined;
        throw error;
      })
      .finally(() => {
        underWay -= 1;
      });
    if (draft[name] === value) delete draft[name];
    show(bookmark);
    if (action.pages) done(action, "Saved.");
  }

  /** @param {KeyboardEvent} event */
  function saveOnEnter(event) {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    save();
  }

  show(page);
  for (const name of names) if (name in draft) inputs[name].value = draft[name];
  signal.addEventListener("abort", save);
  addEventListener("beforeunload", (event) => edited().length && event.preventDefault(), {
    signal,
  });
  // The window's losing the focus is no reason to turn half a typed tag into a tag.
  const onfocusout = (/** @type {FocusEvent} */ { target }) => target !== document.activeElement && save();

  // Suggestions are a nicety: the form works without them.
  const subject = { url: page.url };
  Promise.allSettled([
    client.post("tags/suggest", { ...subject, limit: 5 }, signal).then((answer) => tags.suggest(answer.tags)),
    !page.folders.length &&
      suggestFolders(
        folders,
        { ...subject, title: page.title, description: page.description, text: page.text.slice(0, 5000) },
        signal,
      ),
  ]);

  return {
    show,
    title: h("div", { onfocusout }, title),
    fields: h(
      "div",
      { class: "stack", onfocusout },
      field("Tags", tags.element),
      field("Folders", folders.element),
      field("Notes", notes),
    ),
    rest: h("div", { class: "stack", onfocusout }, field("Description", description), field("Address", url)),
  };
}

/**
 * @param {ReturnType<typeof folderField>} folders
 * @param {object} page
 * @param {AbortSignal} signal
 */
export async function suggestFolders(folders, page, signal) {
  /** @type {{folders: {path: string[]}[]}} */
  const answer = await client.post("folders/suggest", page, signal);
  folders.suggest(answer.folders.map(({ path }) => path));
}
