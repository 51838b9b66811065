/** How to load the extension, whose folders `kinmark serve` has written. */

import { h } from "../../../../../extension/ui/dom.js";
import { copyable } from "../../parts/controls.js";

/** @import {Child} from "../../../../../extension/ui/dom.js" */

/** @param {string} home The library's folder. */
export function extensionSteps(home) {
  /** @param {string[]} names */
  const path = (...names) => copyable([home, ...names].join(home.startsWith("/") ? "/" : "\\"));
  /** @param {string} words */
  const control = (words) => h("b", {}, words);
  const inFirefox = navigator.userAgent.includes("Firefox");
  return [
    steps("Chrome, Edge or Brave", !inFirefox, [
      ["Paste ", copyable("chrome://extensions"), " into the address bar."],
      ["Turn on ", control("Developer mode"), " and press ", control("Load unpacked"), "."],
      ["Choose ", path("extension-chromium")],
    ]),
    steps("Firefox", inFirefox, [
      ["Paste ", copyable("about:debugging#/runtime/this-firefox"), " into the address bar."],
      ["Press ", control("Load Temporary Add-on"), ". Firefox keeps it until it restarts."],
      ["Choose ", path("extension-firefox", "manifest.json")],
    ]),
  ];
}

/** @type {(browser: string, open: boolean, lines: Child[][]) => HTMLElement} */
const steps = (browser, open, lines) =>
  h(
    "details",
    { name: "browser", open },
    h("summary", {}, browser),
    h(
      "ol",
      { class: "steps" },
      lines.map((line) => h("li", {}, ...line)),
    ),
  );
