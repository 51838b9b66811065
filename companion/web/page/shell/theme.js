/** Light or dark: the system's choice, unless the user has made one in this browser. */

const KEY = "kinmark-theme";

export const THEMES = { "": "As the system", light: "Light", dark: "Dark" };

export const chosenTheme = () => localStorage.getItem(KEY) ?? "";

export function applyTheme() {
  document.documentElement.style.colorScheme = chosenTheme();
}

/** @param {string} theme */
export function chooseTheme(theme) {
  localStorage.setItem(KEY, theme);
  applyTheme();
}
