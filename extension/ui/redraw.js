import { fill, h } from "./dom.js";

/** @import {Child} from "./dom.js" */

const CONTROLS = "a, button, input, select, summary";

/**
 * Like `fill`, for what is drawn again while the user may be in it. Nothing is touched if it would look the
 * same, so a listener must not rely on what its element does not show. The focus goes to its control's heir.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function redraw(parent, ...children) {
  const drawn = h("div", {}, ...children);
  if (drawn.innerHTML === parent.innerHTML) return;
  const focused = document.activeElement;
  const place = focused ? controlsOf(parent).indexOf(/** @type {HTMLElement} */ (focused)) : -1;
  fill(parent, ...drawn.childNodes);
  if (!focused || place < 0) return;
  const controls = controlsOf(parent);
  const heir = controls.find((control) => identity(control) === identity(focused));
  (heir ?? controls[place] ?? controls.at(-1))?.focus({ preventScroll: true });
}

/** @param {Element} parent */
export const controlsOf = (parent) => /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(CONTROLS)]);

/** @param {Element} control */
const identity = (control) => control.ariaLabel ?? control.getAttribute("href") ?? control.textContent;
