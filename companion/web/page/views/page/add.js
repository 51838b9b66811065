/** Adds a bookmark by hand. */

import { fill, h } from "../../../../../extension/ui/dom.js";
import { latestOnly } from "../../../../../extension/ui/latest.js";
import { checkbox, folderField, tagField } from "../../parts/controls.js";
import { ask, field } from "../../parts/dialog.js";
import { refresh } from "../../shell/library.js";
import { currentRoute, folderOf, navigate } from "../../shell/route.js";
import { client } from "../../shell/session.js";
import { toast } from "../../shell/toasts.js";
import { fetchOne, isOnTheWeb } from "../transfer/fetching.js";
import { suggestFolders } from "./form.js";

/** @import {Details} from "../../shell/types.js" */

const PAUSE_MS = 200;

export async function addPage() {
  const { view, params } = currentRoute();
  const listed = view === "" ? params : new URLSearchParams();
  const openFolder = folderOf(listed);
  const url = h("input", {
    required: true,
    inputmode: "url",
    placeholder: "https://",
    spellcheck: "false",
    oninput: adviseSoon,
  });
  const title = h("input", { oninput: adviseSoon });
  const notes = h("textarea", { rows: 2 });
  const tags = tagField({ value: listed.getAll("tag") });
  const folders = folderField({ value: openFolder ? [openFolder] : [] });
  const unread = checkbox("Read it later");
  const fetches = checkbox("Fetch its title and text from the web", { checked: true });
  const known = h("span", { role: "status" });
  const nextSignal = latestOnly();
  let timer = 0;

  // Advice on leaving a field would move Save away in the middle of the click on it.
  function adviseSoon() {
    clearTimeout(timer);
    timer = setTimeout(advise, PAUSE_MS);
  }

  /** Advice is a nicety, so its failures are not worth a message: saving reports what matters. */
  function advise() {
    if (!url.value.trim()) return;
    const signal = nextSignal();
    const page = { url: url.value, title: title.value };
    Promise.allSettled([
      client
        .get("lookup", { url: url.value, text: false }, signal)
        .then(({ match }) =>
          fill(known, match === "exact" && "You have this page. Saving adds to what is there."),
        ),
      client.post("tags/suggest", page, signal).then((answer) => tags.suggest(answer.tags.slice(0, 5))),
      suggestFolders(folders, page, signal),
    ]);
  }

  /** @type {{bookmark: Details} | undefined} */
  const saved = await ask({
    title: "Add a page",
    body: [
      field("Address", url, known),
      field("Title", title),
      field("Tags", tags.element),
      field("Folder", folders.element),
      field("Notes", notes),
      unread.element,
      fetches.element,
    ],
    confirm: "Save",
    submit: () =>
      client.post("bookmarks", {
        url: url.value,
        title: title.value,
        notes: notes.value,
        tags: tags.value,
        folders: folders.value,
        unread: unread.input.checked,
      }),
  });
  if (!saved) return;
  const { bookmark } = saved;
  toast("Saved.");
  navigate("", { page: bookmark.id, read: null }, { kept: listed });
  await refresh();
  if (fetches.input.checked && !bookmark.text && isOnTheWeb(bookmark)) await fetchOne(bookmark);
}
