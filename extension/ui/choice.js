import { h } from "./dom.js";

/**
 * A drop-down list.
 * @param {string} label For screen readers.
 * @param {Record<string, string>} options Names by value.
 * @param {string} chosen
 * @param {(value: string) => unknown} [onChange]
 */
export function choice(label, options, chosen, onChange) {
  return h(
    "select",
    { "aria-label": label, title: label, onchange: (event) => onChange?.(event.target.value) },
    Object.entries(options).map(([value, name]) => h("option", { value, selected: value === chosen }, name)),
  );
}
