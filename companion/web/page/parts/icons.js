/** Line icons on a grid of 20, drawn in the colour of the text around them. */

import { h, svg } from "../../../../extension/ui/dom.js";

const RING = "M10 2.75a7.25 7.25 0 1 0 0 14.5a7.25 7.25 0 0 0 0-14.5";
const PATHS = {
  archive: "M2.5 4h15v3.5h-15zM4 7.5V16h12V7.5M8 10.5h4",
  bookmark: "M5 3h10v14l-5-3.5L5 17z",
  broken: "M9 5.5l1-1a3.9 3.9 0 0 1 5.5 5.5l-1 1M11 14.5l-1 1A3.9 3.9 0 0 1 4.5 10l1-1M4 4l2 2M16 16l-2-2",
  calendar: "M3.5 4.5h13v12h-13zM3.5 8.5h13M7 2.5v3M13 2.5v3",
  check: "M4 10.5l4 4l8-9",
  chevron: "M8 5.5l4.5 4.5L8 14.5",
  close: "M5 5l10 10M15 5L5 15",
  copy: "M7 7h10v10H7zM13 4V3H3v10h1",
  download: "M10 3v10M6 9l4 4l4-4M3.5 16.5h13",
  edit: "M3.5 16.5l.75-3.75L13.5 3.5l3 3l-9.25 9.25zM11.5 5.5l3 3",
  external: "M8 4.5H4V16h11.5v-4M11.5 3.5h5v5M16.5 3.5L9.5 10.5",
  folder: "M2.5 4.5h5l2 2h8v9.5h-15z",
  help: `${RING}M7.9 8a2.1 2.1 0 1 1 3.1 1.9c-.7.4-1 .8-1 1.5M10 14v.01`,
  history: `${RING}M10 6v4.25l2.75 1.75`,
  inbox: "M2.5 11l2.5-7h10l2.5 7v5h-15zM2.5 11H7l1 2h4l1-2h4.5",
  menu: "M3 5.5h14M3 10h14M3 14.5h14",
  plus: "M10 4v12M4 10h12",
  search: "M9 3.5a5.5 5.5 0 1 0 0 11a5.5 5.5 0 0 0 0-11M13 13l4 4",
  settings: "M3 6h7M14 6h3M3 14h3M10 14h7M12 4a2 2 0 1 0 0 4a2 2 0 0 0 0-4M8 12a2 2 0 1 0 0 4a2 2 0 0 0 0-4",
  split: "M3 3h5.5v5.5H3zM11.5 3H17v5.5h-5.5zM3 11.5h5.5V17H3zM14.25 11.5V17M11.5 14.25H17",
  tag: "M3 3h6.5l7.5 7.5l-6.5 6.5L3 9.5zM6.75 6.75v.01",
  text: "M4.5 2.5h7l4 4v11h-11zM7.5 10h5M7.5 13.5h5",
  trash: "M3.5 5.5h13M8 5.5V3h4v2.5M5 5.5L6 17h8l1-11.5",
  undo: "M7 4L3.5 7.5L7 11M3.5 7.5H12a4.25 4.25 0 0 1 0 8.5H8",
  unread: `${RING}M10 8.5a1.5 1.5 0 1 0 0 3a1.5 1.5 0 0 0 0-3`,
  untagged: "M3 3h6.5l7.5 7.5l-6.5 6.5L3 9.5zM7.5 11.5l4-4",
  upload: "M10 13V3M6 7l4-4l4 4M3.5 16.5h13",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 20 20", "aria-hidden": true },
    svg("path", { d: PATHS[name] }),
  );
}

/**
 * A button that shows only its icon.
 * @param {IconName} name
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 */
export function iconButton(name, label, onclick) {
  const attributes = {
    type: "button",
    class: "quiet icon-button",
    title: label,
    "aria-label": label,
    onclick,
  };
  return h("button", attributes, icon(name));
}

/**
 * A button with an icon before its words.
 * @param {IconName} name
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {string} [look] "primary", "quiet" or "danger".
 */
export function commandButton(name, label, onclick, look = "") {
  return h("button", { type: "button", class: `button ${look}`, onclick }, icon(name), h("span", {}, label));
}

/**
 * A link within the page that looks like such a button.
 * @param {IconName} name
 * @param {string} label
 * @param {string} href
 */
export function linkButton(name, label, href) {
  return h("a", { class: "button", href }, icon(name), h("span", {}, label));
}

export function logo() {
  return h("img", { class: "logo", src: "/extension/icons/icon.svg", alt: "" });
}
