/**
 * The page as the user sees it, as HTML: no scripts, nothing hidden and nothing typed into a form.
 *
 * The browser runs this function's source inside the page, so it can use nothing from outside itself.
 * @param {number} limit In bytes. A longer page is cut short.
 */
export function snapshot(limit) {
  const UNREAD = new Set(
    "script style noscript template input textarea select datalist svg canvas video audio object embed".split(
      " ",
    ),
  );
  const VOID = new Set(["br", "hr", "img", "wbr", "col", "source", "area"]);
  const ATTRIBUTES = ["id", "class", "role", "lang", "alt", "datetime", "itemprop", "colspan", "rowspan"];
  const METADATA =
    /^(?:description|keywords|author|date|(?:og|article|twitter):.+|citation_.+|dc(?:terms)?\..+)$/i;
  const PHRASING = new Set(["inline", "inline-block", "contents"]);
  const encoder = new TextEncoder();
  /** @type {string[]} */
  const parts = [];
  let room = limit;

  /** @param {string} text */
  const escaped = (text) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

  /** @param {string} html */
  function write(html) {
    const size = /[^\s -~]|\s(?<![ \n\t])/.test(html) ? encoder.encode(html).length : html.length;
    // A character takes at most three bytes for each of its code units.
    parts.push((size <= room ? html : html.slice(0, Math.max(room, 0) / 3)).toWellFormed());
    room -= size;
  }

  /** @param {Element} element The children that are drawn, which shadow trees and frames rearrange. */
  function drawnChildren(element) {
    if (element.localName === "slot") {
      const assigned = /** @type {HTMLSlotElement} */ (element).assignedNodes?.() ?? [];
      if (assigned.length) return assigned;
    }
    if (element.matches("iframe, frame")) {
      const body = /** @type {HTMLIFrameElement} */ (element).contentDocument?.body;
      return body ? [body] : [];
    }
    if (element.matches("details:not([open])")) return element.querySelectorAll(":scope > summary");
    return (element.shadowRoot ?? element).childNodes;
  }

  /** @type {(node: Node, visible: boolean, struck: boolean) => void} */
  function visit(node, visible, struck) {
    if (room <= 0) return;
    if (node.nodeType === Node.TEXT_NODE && visible) {
      const text = escaped(node.nodeValue ?? "");
      write(struck && text.trim() ? `<s>${text}</s>` : text);
    }
    if (node.nodeType !== Node.ELEMENT_NODE) return;
    const element = /** @type {HTMLElement} */ (node);
    const { localName } = element;
    if (UNREAD.has(localName) || localName.startsWith("kinmark-") || element.isContentEditable) return;
    const style = getComputedStyle(element);
    if (style.display === "none" || style.contentVisibility === "hidden") return;
    // Readers of HTML know nothing of custom elements, and throw away what a form or a frame holds.
    const known = /^(?!(?:body|form|frameset|i?frame|slot)$)[a-z][a-z0-9]*$/.test(localName);
    const name = known
      ? localName
      : PHRASING.has(style.display) && !localName.endsWith("frame")
        ? "span"
        : "div";
    const attributes = [...ATTRIBUTES, ...(name === "a" ? ["href"] : [])].map((attribute) => {
      const value = Element.prototype.getAttribute.call(element, attribute);
      return value === null ? "" : ` ${attribute}="${escaped(value)}"`;
    });
    write(`<${name}${attributes.join("")}>`);
    if (VOID.has(name)) return;
    const strikes = style.textDecorationLine.includes("line-through") && !element.matches("s, del, strike");
    for (const child of drawnChildren(element))
      visit(child, style.visibility === "visible", struck || strikes);
    write(`</${name}>`);
  }

  write(`<!doctype html><html lang="${escaped(document.documentElement.lang ?? "")}"><head>`);
  write(`<title>${escaped(document.title)}</title>`);
  for (const meta of document.querySelectorAll("meta")) {
    const key = meta.name ? "name" : "property";
    const name = meta.getAttribute(key) ?? "";
    if (METADATA.test(name)) write(`<meta ${key}="${escaped(name)}" content="${escaped(meta.content)}">`);
  }
  write("</head><body>");
  if (document.body) visit(document.body, true, false);
  write("</body></html>");
  return { url: location.href, type: document.contentType, html: parts.join("") };
}
