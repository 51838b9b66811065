/** Builds elements. Users' text only ever enters a page as text nodes and attribute values. */

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[]} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * `h("a", {href, onclick}, title)`. A function is a listener; `false` and `null` are left out.
 * @template {keyof HTMLElementTagNameMap} Name
 * @param {Name} name
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function h(name, attributes = {}, ...children) {
  return build(document.createElement(name), attributes, children);
}

/**
 * The same, for SVG.
 * @template {keyof SVGElementTagNameMap} Name
 * @param {Name} name
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function svg(name, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", name), attributes, children);
}

/**
 * Replaces what an element holds.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  const shown = children.flat().filter((child) => child !== false && child !== null && child !== undefined);
  parent.replaceChildren(...shown.map((child) => (child instanceof Node ? child : String(child))));
}

/**
 * @param {string} text
 * @param {() => unknown} onclick
 * @param {string} [style]
 * @param {string} [label] For screen readers, where the text alone does not say enough.
 */
export const button = (text, onclick, style, label) =>
  h("button", { type: "button", class: style, "aria-label": label, onclick }, text);

/**
 * A saved address as a link. A bookmarklet, or anything else that is not on the web, stays plain text.
 * @param {string} url
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function link(url, attributes, ...children) {
  return /^https?:\/\//i.test(url)
    ? h("a", { target: "_blank", rel: "noreferrer", ...attributes, href: url }, ...children)
    : h("span", { title: url, ...attributes }, ...children);
}

/**
 * @template {Element} Built
 * @param {Built} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (name.startsWith("aria-") && typeof value === "boolean") element.setAttribute(name, `${value}`);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== null && value !== undefined) element.setAttribute(name, `${value}`);
  }
  fill(element, ...children);
  return element;
}
