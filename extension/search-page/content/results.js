/** Reads a results page. Wrapped links are unwrapped here; none is ever followed. */

/** @import { Layout, Redirect } from "../engines.js" */

/**
 * @typedef {object} Result
 * @property {string} url Empty where the link is encrypted.
 * @property {string | null} host What the page shows of an encrypted link's host.
 * @property {string} title
 * @property {string} snippet
 */

const LONGEST_TEXT = 500;
const LONGEST_ADDRESS = 4000;

/**
 * Each organic result's element, with its main link.
 * @param {Layout} layout
 */
export function findResults(layout) {
  /** @type {Map<Element, HTMLAnchorElement>} */
  const found = new Map();
  for (const link of document.querySelectorAll(layout.link)) {
    const element = link.closest(layout.result);
    const advert = layout.adverts && link.closest(layout.adverts);
    if (link instanceof HTMLAnchorElement && element && !advert && !found.has(element))
      found.set(element, link);
  }
  return found;
}

/**
 * @param {Layout} layout
 * @param {Element} element
 * @param {HTMLAnchorElement} link
 * @returns {Result}
 */
export function readResult(layout, element, link) {
  const url = destination(link, layout.redirects ?? []);
  const cited = !url && layout.cite ? textOf(element.querySelector(layout.cite)) : "";
  return {
    url,
    host: /^(?:https?:\/\/)?([^\s/›]+\.[^\s/›]{2,})(?:[\s/›]|$)/.exec(cited)?.[1] ?? null,
    title: textOf((layout.title && link.querySelector(layout.title)) || link),
    snippet: layout.snippet ? tidy(proseOf(element.querySelector(layout.snippet))) : "",
  };
}

/**
 * The query in the address. A page that was posted has it only in its search field.
 * @param {Layout} layout
 */
export function queryInAddress(layout) {
  const parameters = new URLSearchParams(location.search);
  return layout.query.map((name) => parameters.get(name)?.slice(0, LONGEST_TEXT)).find(Boolean);
}

/** @param {Layout} layout */
export function queryInField(layout) {
  const field = document.querySelector(layout.query.map((name) => `[name=${name}]`).join());
  return field && "value" in field ? `${field.value}`.slice(0, LONGEST_TEXT) : "";
}

/** Whether the page links to so many other sites that it must be showing results. */
export function seemsToHaveResults() {
  const hosts = new Set(
    [...document.links].filter((link) => link.checkVisibility()).map((link) => link.hostname),
  );
  const site = location.hostname.replace(/^(www|search|html|scholar)\./, "").split(".")[0];
  return [...hosts].filter((host) => host && !host.includes(site)).length >= 5;
}

/**
 * @param {HTMLAnchorElement} link
 * @param {Redirect[]} redirects
 */
function destination(link, redirects) {
  const sameSite = location.hostname.endsWith(link.hostname.replace(/^www\./, ""));
  const redirect = sameSite && redirects.find(({ path }) => path === link.pathname);
  const url = redirect ? unwrap(new URLSearchParams(link.search), redirect) : link.href;
  return /^https?:\/\//i.test(url) && url.length <= LONGEST_ADDRESS ? url : "";
}

/**
 * @param {URLSearchParams} parameters
 * @param {Redirect} redirect
 */
function unwrap(parameters, { parameters: names, base64After }) {
  const value = names.map((name) => parameters.get(name)).find(Boolean) ?? "";
  if (base64After === undefined) return value;
  const base64 = value.slice(base64After.length).replaceAll("-", "+").replaceAll("_", "/");
  try {
    return new TextDecoder().decode(new Uint8Array([...atob(base64)].map((byte) => byte.charCodeAt(0))));
  } catch {
    return "";
  }
}

/**
 * Emphasis may cut a word in two. Any other element, such as a date, stands apart from its neighbours, and
 * a link within a snippet is one of the engine's controls.
 * @param {Element | null} element
 * @returns {string}
 */
function proseOf(element) {
  const parts = [...(element?.childNodes ?? [])].map((node) => {
    if (!(node instanceof Element)) return node instanceof Text ? node.data : "";
    if (node.matches("a, button")) return " ";
    return node.matches("b, strong, em, mark, wbr, .highlight") ? proseOf(node) : ` ${proseOf(node)} `;
  });
  return parts.join("");
}

/** @param {Element | null} element */
function textOf(element) {
  return tidy(element?.textContent ?? "");
}

/** @param {string} text */
function tidy(text) {
  return text.replace(/\s+/g, " ").trim().slice(0, LONGEST_TEXT);
}
