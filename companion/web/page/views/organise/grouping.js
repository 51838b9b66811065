/** Pages in groups, as the user rearranges them. It draws nothing. */

/** @typedef {{id: number, url: string, title: string, x?: number, y?: number, hint?: string}} Page */
/**
 * @typedef {object} Group
 * @property {string} name
 * @property {Page[]} pages
 * @property {boolean} [skipped] Its pages are to stay as they are.
 * @property {boolean} [fixed] It can be neither renamed nor switched on and off.
 * @property {string[]} [path] The folder that it stands for, where that exists already.
 * @property {{x: number, y: number, radius: number}} [island]
 */

// Successive turns by the golden angle never come near each other.
const [FIRST_HUE, GOLDEN_ANGLE] = [178, 137.5];

export class Grouping extends EventTarget {
  /** @type {Set<Page>} */
  selected = new Set();
  /** Whether there is handiwork to lose. */
  edited = false;

  /** @param {Group[]} groups */
  constructor(groups) {
    super();
    this.groups = groups;
  }

  /** The groups that applying would act on. */
  get chosen() {
    return this.groups.filter(({ pages, skipped }) => pages.length && !skipped);
  }

  /** @param {Group} group */
  colourOf(group) {
    return `oklch(0.64 ${group.skipped ? 0 : 0.13} ${FIRST_HUE + GOLDEN_ANGLE * this.groups.indexOf(group)})`;
  }

  /** @param {() => void} listener */
  onChange(listener) {
    this.addEventListener("change", listener);
  }

  changed() {
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Iterable<Page>} pages */
  select(pages) {
    this.selected = new Set(pages);
    this.changed();
  }

  /** @param {Group} group @param {Partial<Group>} changes */
  edit(group, changes) {
    Object.assign(group, changes);
    this.edited = true;
    this.changed();
  }

  /**
   * The selected pages go to the top of a group, which may be a new one.
   * @param {Group} target
   * @returns {number} How many came from elsewhere.
   */
  moveSelected(target) {
    if (!this.groups.includes(target)) this.groups.push(target);
    const others = this.groups.filter((group) => group !== target);
    const moved = others.flatMap(({ pages }) => pages.filter((page) => this.selected.has(page)));
    for (const group of others) group.pages = group.pages.filter((page) => !this.selected.has(page));
    target.pages = moved.concat(target.pages);
    this.edited ||= moved.length > 0;
    this.select([]);
    return moved.length;
  }
}

/** @param {Page} page */
export const titleOf = (page) => page.title || page.url;

/** @param {Group} group */
export const idsOf = (group) => group.pages.map(({ id }) => id);
