/**
 * The page as the user sees it, as HTML: no scripts, nothing hidden and nothing typed into a form.
 *
 * The browser runs this function's source inside the page, so it can use nothing from outside itself.
 * @param {number} limit In bytes. A longer page is cut short.
 */
export function snapshot(limit) {
  const UNREAD = /^(?:script|style|noscript|input|textarea|select|svg|canvas|video|audio|object|kinmark-.*)$/;
  const VOID = /^(?:br|hr|img|wbr|col|embed)$/;
  // Readers of HTML know nothing of custom elements, and throw away what a form or a frame holds.
  const RENAMED = /[^a-z0-9]|^(?:body|form|frameset|i?frame|slot)$/;
  const METADATA = /^(?:description|keywords|author|date|(?:og|article):.+|citation_.+|dc(?:terms)?\..+)$/i;
  const ATTRIBUTES = "id class role lang href alt datetime itemprop colspan rowspan".split(" ");
  const encoder = new TextEncoder();
  /** @type {string[]} */
  const parts = [];
  let room = limit;

  /**
   * A form's fields hide the form's own properties of the same names.
   * @type {<Subject extends Node, Name extends keyof Subject>(node: Subject, name: Name) => Subject[Name]}
   */
  const own = (node, name) => Reflect.get(Object.getPrototypeOf(node), name, node);

  /** @param {string} text */
  const escaped = (text) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

  /** @param {string} html */
  function write(html) {
    const size = /\P{ASCII}/u.test(html) ? encoder.encode(html).length : html.length;
    // A code unit takes at most three bytes.
    parts.push((size <= room ? html : html.slice(0, Math.max(room, 0) / 3)).toWellFormed());
    room -= size;
  }

  /**
   * The children that are drawn, which shadow trees and frames rearrange.
   * @param {any} element
   * @param {string} name
   * @returns {Iterable<Node>}
   */
  function drawnChildren(element, name) {
    if (name === "slot" && element.assignedNodes?.().length) return element.assignedNodes();
    if (name === "iframe" || name === "frame") return [element.contentDocument?.body].filter(Boolean);
    if (name === "details" && !element.open) return element.querySelectorAll(":scope > summary");
    return own(own(element, "shadowRoot") ?? element, "childNodes");
  }

  /** @type {(node: Node, visible: boolean, struck: boolean) => void} */
  function visit(node, visible, struck) {
    const type = room > 0 && own(node, "nodeType");
    if (type === Node.ELEMENT_NODE) visitElement(/** @type {HTMLElement} */ (node), struck);
    if (type !== Node.TEXT_NODE || !visible) return;
    const text = escaped(node.nodeValue ?? "");
    write(struck && text.trim() ? `<s>${text}</s>` : text);
  }

  /** @type {(element: HTMLElement, struck: boolean) => void} */
  function visitElement(element, struck) {
    const name = own(element, "localName");
    if (UNREAD.test(name) || own(element, "isContentEditable")) return;
    const { display, visibility, contentVisibility, textDecorationLine } = getComputedStyle(element);
    if (display === "none" || contentVisibility === "hidden") return;
    const inline = /^(?:inline|contents)/.test(display) && name !== "iframe";
    const tag = RENAMED.test(name) ? (inline ? "span" : "div") : name;
    const attributes = ATTRIBUTES.map((attribute) => {
      const value = Element.prototype.getAttribute.call(element, attribute);
      return value === null ? "" : ` ${attribute}="${escaped(value)}"`;
    });
    write(`<${tag}${attributes.join("")}>`);
    if (VOID.test(tag)) return;
    const strikes = textDecorationLine.includes("line-through") && !["s", "del", "strike"].includes(name);
    for (const child of drawnChildren(element, name))
      visit(child, visibility === "visible", struck || strikes);
    write(`</${tag}>`);
  }

  write(`<!doctype html><html lang="${escaped(document.documentElement.lang ?? "")}"><head>`);
  write(`<title>${escaped(`${own(document, "title")}`)}</title>`);
  for (const meta of document.querySelectorAll("meta")) {
    const key = meta.name ? "name" : "property";
    const name = meta.getAttribute(key) ?? "";
    if (METADATA.test(name)) write(`<meta ${key}="${escaped(name)}" content="${escaped(meta.content)}">`);
  }
  write("</head><body>");
  if (document.body) visitElement(document.body, false);
  write("</body></html>");
  return { url: location.href, type: document.contentType, html: parts.join("") };
}
