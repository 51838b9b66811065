/** The options page's section on search pages. */

import { button, fill, h } from "../ui/dom.js";
import { ENGINES } from "./engines.js";
import { readPreferences, writePreferences } from "./preferences.js";

/** @import { Preferences } from "./preferences.js" */

const NAMES = [...new Set(ENGINES.map(({ name }) => name))];

export function searchPageOptions() {
  const section = h("section", { id: "search-pages", "aria-labelledby": "search-pages-title" });
  readPreferences().then((preferences) => draw(section, preferences));
  return section;
}

/**
 * @param {HTMLElement} section
 * @param {Preferences} preferences
 */
function draw(section, preferences) {
  /** @param {Partial<Preferences>} change */
  const update = (change) => writePreferences(Object.assign(preferences, change));
  /** @type {(name: string, on: boolean) => void} */
  const switchEngine = (name, on) =>
    update({ off: [...preferences.off.filter((other) => other !== name), ...(on ? [] : [name])] });
  fill(
    section,
    h("h2", { id: "search-pages-title" }, "Search pages"),
    h(
      "p",
      { class: "muted" },
      "Kinmark writes on the results of these engines, in frames that they cannot read.",
    ),
    h(
      "div",
      { class: "engines" },
      NAMES.map((name) => checkbox(name, !preferences.off.includes(name), (on) => switchEngine(name, on))),
    ),
    h(
      "p",
      {},
      checkbox("Also in private windows", preferences.privateWindows, (on) => update({ privateWindows: on })),
    ),
    searxngHosts(preferences.searxng, (searxng) => update({ searxng })),
  );
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} onChange
 */
function checkbox(label, checked, onChange) {
  const input = h("input", { type: "checkbox", checked, onchange: ({ target }) => onChange(target.checked) });
  return h("label", {}, input, ` ${label}`);
}

/**
 * @param {string[]} addresses
 * @param {(addresses: string[]) => unknown} onChange
 */
function searxngHosts(addresses, onChange) {
  const hosts = new Set(addresses);
  const list = h("ul");
  const input = h("input", {
    id: "searxng",
    placeholder: "searx.example.org",
    oninput: ({ target }) => target.setCustomValidity(""),
  });
  /** @param {string} address */
  const row = (address) => {
    const remove = () => hosts.delete(address) && changed();
    return h("li", {}, address, button("Remove", remove, "quiet", `Remove ${address}`));
  };
  const changed = () => {
    fill(list, [...hosts].map(row));
    onChange([...hosts]);
  };
  /** @param {Event} event */
  const add = (event) => {
    event.preventDefault();
    const typed = input.value.trim();
    const url = URL.parse(typed.includes("://") ? typed : `https://${typed}`);
    if (!url || !/^https?:$/.test(url.protocol) || /[*%]/.test(url.hostname) || url.pathname.includes("*")) {
      input.setCustomValidity("Enter the address of a SearXNG host, such as searx.example.org.");
      input.reportValidity();
      return;
    }
    hosts.add(url.origin + url.pathname);
    input.value = "";
    changed();
  };
  fill(list, addresses.map(row));
  const label = h("label", { for: "searxng" }, "Your SearXNG hosts ");
  return h("form", { onsubmit: add }, label, input, " ", h("button", {}, "Add"), list);
}
