/** Starts and stops the copying of the browser's own bookmarks, and shows how far it has got. */

import { ask } from "../shared/messages.js";
import { onSetting, readSettings, writeSettings } from "../shared/settings.js";
import { button, fill, h } from "../ui/dom.js";
import { count } from "../ui/numbers.js";

/** @type {chrome.permissions.Permissions} */
const PERMISSION = { permissions: ["bookmarks"] };

export async function bookmarksSection() {
  const progress = h("div", { class: "row", role: "status" });
  const toggle = button("", () => (following ? stop() : start()));
  let following = false;

  async function start() {
    if (!(await chrome.permissions.request(PERMISSION))) {
      return fill(
        progress,
        "Kinmark was not allowed to read them. You can import an exported file in the library.",
      );
    }
    await ask("importBookmarks", {}).catch((error) => fill(progress, error.message));
  }

  async function stop() {
    await writeSettings({ followBookmarks: false, bookmarksProgress: null });
    await chrome.permissions.remove(PERMISSION);
  }

  async function draw() {
    const allowed = await chrome.permissions.contains(PERMISSION);
    const { followBookmarks, bookmarksProgress } = await readSettings();
    following = followBookmarks && allowed;
    fill(toggle, following ? "Stop following" : "Import and follow");
    toggle.classList.toggle("primary", !following);
    if (!following || !bookmarksProgress) return fill(progress);
    const { done, total, problem } = bookmarksProgress;
    if (done === total) return fill(progress, `✓ Imported ${count(total, "bookmark")}. New ones follow.`);
    fill(
      progress,
      h("progress", { max: total, value: done, "aria-label": "Import" }),
      `${count(total - done, "bookmark")} to go. `,
      problem && `${problem} The import goes on by itself once that is mended.`,
    );
  }

  onSetting("bookmarksProgress", draw);
  await draw();
  const about =
    "Copies them to your library with their folders and dates. From then on a page that you star is saved too, and renames and moves follow. Kinmark never changes them, and removing one in the browser leaves it in your library.";
  return h(
    "section",
    { id: "bookmarks" },
    h("h2", {}, "This browser's bookmarks"),
    h("p", { class: "muted" }, about),
    h("div", {}, toggle),
    progress,
  );
}
