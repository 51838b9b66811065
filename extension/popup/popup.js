/** The popup: save the current page, or search the library. */

import { CallSection } from "../calls/section.js";
import { notices } from "../parts/notices.js";
import { librarySearch } from "../parts/search.js";
import { searchPageNotice } from "../search-page/notice.js";
import { activeTab, openPanel } from "../shared/browser.js";
import { canSave, capture } from "../shared/capture.js";
import { onLibraryChanged } from "../shared/changes.js";
import { openLibrary } from "../shared/companion.js";
import { ask } from "../shared/messages.js";
import { readSettings, writeSettings } from "../shared/settings.js";
import { button, fill, h } from "../ui/dom.js";
import { count } from "../ui/numbers.js";
import { SaveForm } from "./save-form.js";

const CLOSE_AFTER_MS = 700;

const tab = await activeTab();
const { id: tabId, url } = tab;
const page = h("div", { class: "stack" });
const search = librarySearch(page);
const state = notices(() => load());
const report = h("p", { role: "status" });

/** @param {Error} error */
const complain = (error) => fill(report, h("span", { class: "danger" }, error.message));

async function saveAllTabs() {
  fill(report, "Saving…");
  const { count: pages, outcome } = await ask("saveTabs", { windowId: tab.windowId });
  fill(report, outcome === "saved" && `Saved ${count(pages, "page")} in the folder “Saved tabs”.`);
  await state.check();
}

async function introduce() {
  const { welcomed, followBookmarks } = await readSettings();
  if (welcomed || followBookmarks) return;
  async function dismiss() {
    await writeSettings({ welcomed: true });
    welcome.remove();
  }
  const welcome = h(
    "div",
    { class: "row welcome" },
    h("span", { class: "grow" }, "Bookmarks in this browser?"),
    button("Import them", () => chrome.runtime.openOptionsPage(), "link"),
    button("Not now", dismiss, "quiet"),
  );
  page.append(welcome);
}

const footer = h(
  "nav",
  { class: "row", "aria-label": "More" },
  button("Related", () => openPanel(tab.windowId).then(() => window.close(), complain), "quiet"),
  button("Library", () => openLibrary().catch(complain), "quiet"),
  button("Save all tabs", () => saveAllTabs().catch(complain), "quiet"),
  button("Options", () => chrome.runtime.openOptionsPage(), "quiet"),
);
document.querySelector("main")?.append(search.input, state.element, search.results, page, report, footer);

/** @type {() => unknown} */
let complete = () => undefined;

async function load() {
  document.body.classList.add("loading");
  await Promise.all([complete(), state.check().then((status) => status && introduce())]);
  document.body.classList.remove("loading");
}

if (tabId !== undefined && canSave(url)) {
  const captured = capture(tabId);
  const call = new CallSection(tab, captured, { compact: true });
  const onSaved = async () =>
    (await call.offerTracking()) || setTimeout(() => window.close(), CLOSE_AFTER_MS);
  const form = new SaveForm({ ...tab, url }, { onSaved, onWaiting: state.check });
  fill(page, searchPageNotice(tabId), call.element, form.element);
  form.fields.tags.focus();
  onLibraryChanged(() => form.refresh());
  complete = () => Promise.all([form.complete(captured), call.ready]);
} else {
  const advice = "This is one of the browser's own screens. Open a web page to save it, or search above.";
  fill(
    page,
    h(
      "div",
      { class: "stack outcome" },
      h("h1", {}, "Nothing to save here"),
      h("p", { class: "muted" }, advice),
    ),
  );
  search.input.focus();
}
load();
