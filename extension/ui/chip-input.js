/**
 * A field whose values show as chips, with completion and suggestions. Its styles are in chip-input.css.
 *
 * Enter takes what is typed or highlighted, and in an empty field submits the form. Tab takes the first
 * completion. Backspace in an empty field removes the last chip.
 */

import { button, fill, h } from "./dom.js";
import { redraw } from "./redraw.js";

/** @template Value @typedef {{value: Value, count: number}} Choice */

/**
 * @template Value
 * @typedef {object} Kind
 * @property {(value: Value) => string} show
 * @property {(text: string, known: Value[]) => Value[]} parse
 * @property {string} [separator] A character that ends a value as it is typed.
 */

/**
 * @template Value
 * @typedef {object} ChipOptions
 * @property {string} [label] For screen readers.
 * @property {string} [id] The text field's, for a visible label.
 * @property {string} [placeholder]
 * @property {Value[]} [value]
 * @property {boolean} [single] A new value replaces the old.
 * @property {(value: Value[]) => void} [onChange]
 */

const COMPLETIONS_SHOWN = 6;
let fieldsMade = 0;

/** @param {string} text */
const identity = (text) => text.normalize("NFKC").toLowerCase();

/** @param {string} text */
const loosely = (text) =>
  text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/\s*\/\s*/g, "/")
    .toLowerCase();

/**
 * @template Value
 * @param {Kind<Value>} kind
 * @param {ChipOptions<Value>} options
 */
export function chipInput({ show, parse, separator }, { label, id, placeholder, value, single, onChange }) {
  let chosen = value ?? [];
  /** @type {(Choice<Value> & {loose: string})[]} */
  let known = [];
  /** @type {Value[]} */
  let suggested = [];
  /** @type {Choice<Value>[]} */
  let completions = [];
  let active = -1;

  const listId = `completions-${++fieldsMade}`;
  const input = h("input", {
    id,
    role: "combobox",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    "aria-label": label,
    "aria-autocomplete": "list",
    "aria-controls": listId,
    oninput: onInput,
    onkeydown: onKey,
    onblur: () => offer([]),
  });
  const chips = h("span", { class: "chips-chosen" });
  const list = h("ul", { id: listId, role: "listbox", class: "completions", "aria-label": "Completions" });
  const suggestions = h("div", { class: "suggestions", role: "group", "aria-label": "Suggestions" });
  const field = h("div", { class: "chips-field", onclick: () => input.focus() }, chips, input, list);

  /** @type {(values: Value[], wanted: Value) => Value | undefined} */
  const among = (values, wanted) => values.find((other) => identity(show(other)) === identity(show(wanted)));

  /** @param {string} text */
  function read(text) {
    const values = known.map((choice) => choice.value);
    return text.trim() ? parse(text, values).map((typed) => among(values, typed) ?? typed) : [];
  }

  /** @param {Value[]} values */
  function joinedBy(values) {
    const all = values.reduce((kept, next) => (among(kept, next) ? kept : kept.concat([next])), chosen);
    return single ? [...chosen, ...values].slice(-1) : all;
  }

  /** @param {Value[]} values */
  function change(values) {
    chosen = values;
    draw();
    input.focus();
    onChange?.(chosen);
  }

  /** @param {Value[]} values */
  function take(values, rest = "") {
    input.value = rest;
    offer([]);
    change(joinedBy(values));
  }

  /** Those that begin with the text come first, and within each half the most used. */
  function matches() {
    const typed = loosely(input.value.trim());
    const holding = known.filter(({ loose }) => loose.includes(typed));
    const { first = [], rest = [] } = Object.groupBy(holding, ({ loose }) =>
      `/${loose}`.includes(`/${typed}`) ? "first" : "rest",
    );
    const best = [...first, ...rest].slice(0, COMPLETIONS_SHOWN + chosen.length);
    return best.filter((choice) => !among(chosen, choice.value)).slice(0, COMPLETIONS_SHOWN);
  }

  /** @param {Choice<Value>[]} choices */
  function offer(choices, highlighted = -1) {
    [completions, active] = [choices, highlighted];
    const options = choices.map((choice, index) =>
      h(
        "li",
        {
          id: `${listId}-${index}`,
          role: "option",
          "aria-selected": index === active,
          onmousedown: (event) => event.preventDefault(),
          onclick: () => take([choice.value]),
        },
        h("span", {}, show(choice.value)),
        h("span", { class: "muted" }, choice.count),
      ),
    );
    fill(list, options);
    list.hidden = !choices.length;
    input.ariaExpanded = `${!list.hidden}`;
    if (active < 0) input.removeAttribute("aria-activedescendant");
    else input.setAttribute("aria-activedescendant", options[active].id);
  }

  /** @param {InputEvent} event */
  function onInput(event) {
    const end = separator && !event.isComposing ? input.value.lastIndexOf(separator) : -1;
    if (end >= 0) take(read(input.value.slice(0, end)), input.value.slice(end + 1).trimStart());
    offer(input.value.trim() ? matches() : []);
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { key } = event;
    if (event.isComposing || event.ctrlKey || event.metaKey) return;
    if (key === "ArrowDown" || key === "ArrowUp") {
      const choices = matches();
      const next = key === "ArrowDown" ? active + 1 : Math.max(active, 0) - 1;
      offer(choices, choices.length ? (next + choices.length) % choices.length : -1);
    } else if (key === "Enter" && active >= 0) take([completions[active].value]);
    else if (key === "Enter" && input.value.trim()) take(read(input.value));
    else if (key === "Tab" && !event.shiftKey && completions.length) {
      take([completions[Math.max(active, 0)].value]);
    } else if (key === "Escape" && completions.length) offer([]);
    else if (key === "Backspace" && !input.value && chosen.length) change(chosen.slice(0, -1));
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** @type {(style: string, verb: string, item: Value, onclick: () => void) => HTMLElement} */
  const chip = (style, verb, item, onclick) => button(show(item), onclick, style, `${verb} ${show(item)}`);

  function draw() {
    /** @param {Value} item */
    const without = (item) => chosen.filter((other) => show(other) !== show(item));
    redraw(
      chips,
      chosen.map((item) => chip("chip accent", "Remove", item, () => change(without(item)))),
    );
    const unused = suggested.filter((item) => !among(chosen, item));
    redraw(
      suggestions,
      unused.map((item) => chip("chip", "Add", item, () => change(joinedBy([item])))),
    );
    suggestions.hidden = !unused.length;
    input.placeholder = chosen.length ? "" : (placeholder ?? "");
  }

  offer([]);
  draw();
  return {
    element: h("div", { class: "chips" }, field, suggestions),
    focus: () => input.focus(),
    /** With whatever is typed but not yet a chip. */
    get value() {
      return joinedBy(read(input.value));
    },
    set value(values) {
      [chosen, input.value] = [values, ""];
      draw();
    },
    /** @param {Value[]} values Put before those chosen, without disturbing what is being typed. */
    add(values) {
      chosen = [...values, ...chosen.filter((item) => !among(values, item))];
      draw();
    },
    /** @param {Choice<Value>[]} choices What typing completes to. */
    know(choices) {
      known = choices.map((choice) => ({ ...choice, loose: loosely(show(choice.value)) }));
      known.sort((a, b) => b.count - a.count);
      if (input.value.trim() && input.matches(":focus")) offer(matches());
    },
    /** @param {Value[]} values Offered under the field, a click each. */
    suggest(values) {
      suggested = values;
      draw();
    },
  };
}
