/**
 * The elements that Kinmark adds to a search page. Each holds one iframe in a closed shadow root, and its
 * size and place follow from the page alone, never from the library.
 */

/** @import { Layout } from "../engines.js" */
/** @typedef {"light" | "dark"} Theme */
/** @typedef {{element: HTMLElement, restyle: (rules: string) => void}} Host */

const NOTE_HEIGHT = 24;
const LEAST_GAP = 8;
const BOX = { narrowest: 240, widest: 372, shortest: 520, tallest: 880, top: 88, margin: 24 };

/** @type {(id: string, theme: Theme) => Host} */
export const createNote = (id, theme) => createHost("note", "Kinmark's note on this result", id, theme);

/** @type {(id: string, theme: Theme) => Host} */
export const createBox = (id, theme) => createHost("box", "Kinmark: saved pages for this search", id, theme);

/**
 * A note sits in the space between two results as far as it fits, so that little or nothing moves.
 * @param {Map<Element, Host>} notes By result.
 */
export function placeNotes(notes) {
  /** @param {number} borrowed */
  const rules = (borrowed) => `iframe { height: ${NOTE_HEIGHT}px }
    :host { height: ${NOTE_HEIGHT}px; margin-bottom: -${borrowed}px; width: 100%; grid-column: 1 / -1 }`;
  for (const [result, note] of notes) {
    // A page that copies or restores its results brings our element along, without its frame.
    for (const copy of result.querySelectorAll(":scope > kinmark-note")) copy.remove();
    note.restyle(rules(0));
    result.append(note.element);
  }
  // Only now is the gap known: the margin of a result's last line lies above its note, no longer below.
  const borrowed = spareGap([...notes.keys()]);
  for (const note of notes.values()) note.restyle(rules(borrowed));
}

/** @param {Element[]} results */
function spareGap(results) {
  const gaps = results.slice(1).map((next, index) => {
    const between = next.getBoundingClientRect().top - results[index].getBoundingClientRect().bottom;
    return between + Number.parseFloat(getComputedStyle(next).paddingTop);
  });
  const usual = gaps.sort((a, b) => a - b)[Math.floor((gaps.length - 1) / 2)] ?? 0;
  return Math.round(Math.max(0, Math.min(NOTE_HEIGHT, usual - LEAST_GAP)));
}

/**
 * Beside the results where that space is empty, else in the sidebar, else below the results.
 * @param {Host} box
 * @param {Layout} layout
 * @param {Element} column
 * @param {Element | undefined} firstResult
 */
export function placeBox(box, layout, column, firstResult) {
  const bounds = column.getBoundingClientRect();
  const sidebar = layout.sidebar ? document.querySelector(layout.sidebar) : null;
  const side = sidebar?.getBoundingClientRect();
  const beside = side && side.width > 240 && (side.left >= bounds.right - 1 || side.right <= bounds.left + 1);
  // biome-ignore lint: it is the rendered text that counts; hidden text and scripts do not fill a sidebar
  const occupied = sidebar instanceof HTMLElement && sidebar.innerText.trim();
  const rightToLeft = getComputedStyle(column).direction === "rtl";
  const room = (rightToLeft ? bounds.left : document.documentElement.clientWidth - bounds.right) - BOX.margin;
  const size = `iframe { height: ${BOX.shortest}px; max-width: ${BOX.widest}px }`;

  if (sidebar && beside && occupied) {
    box.restyle(`:host { margin-bottom: 20px } ${size}`);
    // What the pointer is on must stay where it is.
    if (box.element.parentNode !== sidebar)
      sidebar[sidebar.matches(":hover") ? "append" : "prepend"](box.element);
  } else if (bounds.width && room - LEAST_GAP >= BOX.narrowest) {
    const width = Math.min(BOX.widest, room - LEAST_GAP);
    const left = rightToLeft ? room - width : bounds.right + BOX.margin;
    const top = (firstResult ?? column).getBoundingClientRect().top;
    const fitting = innerHeight - Math.max(BOX.top, Math.round(top + scrollY)) - LEAST_GAP;
    const height = Math.max(BOX.shortest, Math.min(BOX.tallest, fitting));
    box.restyle(`:host { position: absolute; z-index: 1; pointer-events: none; width: ${width}px;
        left: ${left + scrollX}px; top: ${top + scrollY}px; height: ${Math.max(bounds.bottom - top, height)}px }
      iframe { position: sticky; top: ${BOX.top}px; height: ${height}px; pointer-events: auto }`);
    if (box.element.parentNode !== document.documentElement) document.documentElement.append(box.element);
  } else {
    box.restyle(`:host { margin: 20px 0; clear: both } ${size}`);
    if (box.element.parentNode !== column) column.append(box.element);
  }
}

/**
 * The page's own theme, which need not be the system's. Light text means a dark page.
 * @param {Element} column
 * @returns {Theme}
 */
export function themeOf(column) {
  for (let element = /** @type {Element | null} */ (column); element; element = element.parentElement) {
    const background = colour(getComputedStyle(element).backgroundColor);
    if (background.opaque) return background.light ? "light" : "dark";
  }
  return colour(getComputedStyle(column).color).light ? "dark" : "light";
}

/** @param {string} computed A colour as `rgb(…)`, or as `oklch(…)` and its kin, which begin with lightness. */
function colour(computed) {
  const [first = 0, second = 0, third = 0, alpha = 1] = (computed.match(/-?[\d.]+/g) ?? []).map(Number);
  const lightness = computed.startsWith("rgb")
    ? (first + second + third) / 765
    : first > 1
      ? first / 100
      : first;
  return { opaque: alpha > 0.5, light: lightness > 0.5 };
}

/**
 * @param {"note" | "box"} kind
 * @param {string} title
 * @param {string} id
 * @param {Theme} theme
 * @returns {Host}
 */
function createHost(kind, title, id, theme) {
  const element = document.createElement(`kinmark-${kind}`);
  const style = document.createElement("style");
  const frame = document.createElement("iframe");
  frame.title = title;
  frame.src = `${chrome.runtime.getURL(`search-page/frames/${kind}.html`)}#${new URLSearchParams({ id, theme })}`;
  element.attachShadow({ mode: "closed" }).append(style, frame);
  // An iframe is transparent only where its colour scheme is that of the document inside.
  const base = `:host { all: initial; display: block }
    iframe { display: block; width: 100%; border: 0; color-scheme: ${theme} }`;
  return {
    element,
    restyle(rules) {
      if (style.textContent !== base + rules) style.textContent = base + rules;
    },
  };
}
