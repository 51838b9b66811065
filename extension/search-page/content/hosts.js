/**
 * The elements that Kinmark adds to a search page. Each holds one iframe in a closed shadow root, and its
 * size and place follow from the page alone, never from the library.
 */

/** @import { Layout } from "../engines.js" */
/** @typedef {"light" | "dark"} Theme */
/** @typedef {{element: HTMLElement, restyle: (rules: string) => void}} Host */

const NOTE_HEIGHT = 24;
const LEAST_GAP = 8;
const BOX = { width: 372, height: 600, margin: 32 };

/**
 * @param {string} id
 * @param {Theme} theme
 * @param {number} borrowed How much of the gap below the result the note may take.
 */
export function createNote(id, theme, borrowed) {
  const note = createHost("note", "Kinmark's note on this result", id, theme);
  note.restyle(`:host { height: ${NOTE_HEIGHT}px; margin-bottom: -${borrowed}px; width: 100%; grid-column: 1 / -1 }
    iframe { height: ${NOTE_HEIGHT}px }`);
  return note.element;
}

/** @type {(id: string, theme: Theme) => Host} */
export const createBox = (id, theme) => createHost("box", "Kinmark: saved pages for this search", id, theme);

/**
 * A note sits in the space between two results as far as it fits, so that little or nothing moves.
 * @param {Element[]} results
 */
export function spareGap(results) {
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
  const left = rightToLeft ? bounds.left - BOX.margin - BOX.width : bounds.right + BOX.margin;
  const size = `iframe { height: ${BOX.height}px; max-width: ${BOX.width}px }`;

  if (sidebar && beside && occupied) {
    box.restyle(`:host { margin-bottom: 20px } ${size}`);
    // What the pointer is on must stay where it is.
    if (box.element.parentNode !== sidebar)
      sidebar[sidebar.matches(":hover") ? "append" : "prepend"](box.element);
  } else if (bounds.width && left >= 0 && left + BOX.width <= document.documentElement.clientWidth) {
    const top = (firstResult ?? column).getBoundingClientRect().top;
    box.restyle(`:host { position: absolute; z-index: 1; pointer-events: none; width: ${BOX.width}px;
        left: ${left + scrollX}px; top: ${top + scrollY}px; height: ${Math.max(bounds.bottom - top, BOX.height)}px }
      ${size} iframe { position: sticky; top: 88px; pointer-events: auto }`);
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
