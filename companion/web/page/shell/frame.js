/** The frame around every view: the sidebar, the top bar, and the view that the address names. */

import { button, fill, h } from "../../../../extension/ui/dom.js";
import { commandButton, iconButton } from "../parts/icons.js";
import { empty, failure } from "../parts/states.js";
import { addPage } from "../views/page/add.js";
import { createContext } from "./context.js";
import { acceptDroppedFiles } from "./drop.js";
import { absence } from "./gate.js";
import { onKeys, showKeys } from "./keys.js";
import { library, watch } from "./library.js";
import { currentRoute, href } from "./route.js";
import { searchBox } from "./search-box.js";
import { sidebar } from "./sidebar/index.js";
import { workInBrief } from "./sidebar/work.js";
import { toasts, undoLatest } from "./toasts.js";

/** @import {Update, View} from "./context.js" */

/** @type {Map<string, {title: string, load: () => Promise<View>}>} */
const VIEWS = new Map([
  ["", { title: "Library", load: () => import("../views/list/index.js") }],
  ["deadlines", { title: "Deadlines", load: () => import("../views/deadlines/index.js") }],
  ["organise", { title: "Organise", load: () => import("../views/organise/index.js") }],
  ["tags", { title: "Tags", load: () => import("../views/tags/index.js") }],
  ["suggest-tags", { title: "Suggest tags", load: () => import("../views/suggest-tags/index.js") }],
  ["import", { title: "Import and export", load: () => import("../views/transfer/index.js") }],
  ["history", { title: "History", load: () => import("../views/history/index.js") }],
  ["settings", { title: "Settings", load: () => import("../views/settings/index.js") }],
  ["welcome", { title: "Welcome", load: () => import("../views/welcome/index.js") }],
]);

const main = h("main", { tabindex: -1 });
/** @type {{view: string, leaving: AbortController, update?: Update | void} | undefined} */
let shown;
/** @type {Map<string, Promise<unknown>>} */
const stylesheets = new Map();

export function showFrame() {
  const search = searchBox();
  const side = sidebar();
  const notice = h("div", { role: "alert" });
  const menu = iconButton("menu", "Menu", () => setDrawer(true));
  menu.classList.add("menu");
  const bar = h(
    "header",
    { class: "top-bar" },
    menu,
    search.element,
    workInBrief(),
    commandButton("plus", "Add", addPage, "primary"),
  );
  const content = h("div", { class: "content" }, bar, notice, main);

  /** At a narrow width the sidebar is a drawer. @param {boolean} open */
  function setDrawer(open) {
    if (open === content.inert) return;
    document.body.classList.toggle("drawer-open", open);
    content.inert = open;
    (open ? side.querySelector("a") : menu)?.focus();
  }

  const skip = button("Skip to the content", focusView, "skip");
  fill(
    document.body,
    skip,
    side,
    h("div", { class: "scrim", onclick: () => setDrawer(false) }),
    content,
    toasts,
  );
  side.addEventListener(
    "click",
    ({ target }) => target instanceof Element && target.closest("a") && setDrawer(false),
  );
  addEventListener("keydown", ({ key }) => key === "Escape" && setDrawer(false));
  addEventListener("resize", () => setDrawer(false));

  watch("status", () => {
    if (!library.problem) fill(notice);
    else if (!notice.hasChildNodes()) fill(notice, h("p", { class: "notice" }, ...absence(library.problem)));
  });
  onKeys({ "/": search.focus, n: addPage, z: undoLatest, "?": showKeys });
  acceptDroppedFiles();
  addEventListener("hashchange", showView);
  const { all, trash } = library.status.counts;
  if (!all && !trash && ["", href("")].includes(location.hash)) location.replace(href("welcome"));
  else showView();
}

function focusView() {
  const start = main.querySelector("[data-start]");
  (start instanceof HTMLElement ? start : main).focus();
}

async function showView() {
  const { view, params } = currentRoute();
  if (shown?.view === view && shown.update) return shown.update(params);
  shown?.leaving.abort();
  const mounting = /** @type {NonNullable<typeof shown>} */ ({ view, leaving: new AbortController() });
  const { signal } = mounting.leaving;
  shown = mounting;
  const container = h("div", { class: "view" });
  const known = VIEWS.get(view);
  document.title = `${known?.title ?? "Not found"} · Kinmark`;
  try {
    const module = await known?.load();
    if (module?.stylesheet) await loadStylesheet(module.stylesheet.href);
    if (signal.aborted) return;
    show(container);
    if (module) mounting.update = await module.mount(container, createContext(params, signal));
    else
      fill(
        container,
        empty("There is nothing at this address", h("a", { href: href("") }, "Go to your library")),
      );
  } catch (error) {
    if (!signal.aborted) show(h("div", { class: "view" }, failure(error, showView)));
  }
}

/** @param {HTMLElement} container */
function show(container) {
  const hadFocus = main.contains(document.activeElement);
  fill(main, container);
  if (hadFocus) main.focus();
}

/** @param {string} address */
function loadStylesheet(address) {
  if (!stylesheets.has(address)) {
    const loaded = new Promise((onload) => {
      const onerror = () => onload(stylesheets.delete(address));
      document.head.append(h("link", { rel: "stylesheet", href: address, onload, onerror }));
    });
    stylesheets.set(address, loaded);
  }
  return stylesheets.get(address);
}
