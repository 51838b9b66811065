/** The options page, which is also where a new user is shown around. */

import { notices } from "../parts/notices.js";
import { searchPageOptions } from "../search-page/options.js";
import { openLibrary } from "../shared/companion.js";
import { onSetting } from "../shared/settings.js";
import { button, fill, h } from "../ui/dom.js";
import { count } from "../ui/numbers.js";
import { bookmarksSection } from "./bookmarks.js";
import { connectionSection } from "./connection.js";

const state = notices(() => check());
const connected = h("p", { id: "connected", role: "status" }, "Looking for the companion…");
const library = button("Open the library", () => openLibrary().catch(check));

async function check() {
  const status = await state.check();
  fill(
    connected,
    status && `✓ Connected to Kinmark ${status.version}, with ${count(status.counts.all, "page")}.`,
  );
  library.hidden = !status;
}

async function keysSection() {
  const commands = await chrome.commands.getAll();
  const keys = commands.map(({ shortcut, description }) => [shortcut, description || "Save this page"]);
  const rows = [...keys, ["km", "Type it in the address bar, then a space, to search your library"]];
  return h(
    "section",
    {},
    h("h2", {}, "Shortcuts"),
    h(
      "dl",
      {},
      rows.flatMap(([key, job]) => [h("dt", {}, key ? h("kbd", {}, key) : "Not set"), h("dd", {}, job)]),
    ),
    h(
      "p",
      { class: "muted" },
      "The browser's page of extensions changes the keys. A right click saves a link or all tabs.",
    ),
  );
}

onSetting("connection", check);
onSetting("bookmarksProgress", (progress) => progress?.done === progress?.total && check());
const logo = h("img", { src: "../icons/icon.svg", alt: "", width: 32, height: 32 });
document
  .querySelector("main")
  ?.append(
    h("header", { class: "row" }, logo, h("h1", { class: "grow" }, "Kinmark"), library),
    h("section", {}, h("h2", {}, "Companion"), connected, state.element, await connectionSection()),
    await bookmarksSection(),
    await keysSection(),
    searchPageOptions(),
  );
check();
