/** What is on screen lives in the address's fragment, `#/VIEW?params`, so that Back and reloading work. */

/** @typedef {Record<string, string | number | string[] | null | undefined>} Params */

export function currentRoute() {
  const [, view = "", query = ""] = /^#\/([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  return { view, params: new URLSearchParams(query) };
}

/**
 * @param {string} view The empty name is the list of pages.
 * @param {Params} [params] `folder` is a path; any other list repeats its parameter.
 * @param {URLSearchParams} [kept] Parameters that stay unless `params` names them.
 */
export function href(view, params = {}, kept) {
  const query = new URLSearchParams(kept);
  for (const [name, value] of Object.entries(params)) {
    query.delete(name);
    if (value === null || value === undefined || value === "") continue;
    const values = name === "folder" ? [JSON.stringify(value)] : [value].flat();
    for (const each of values) query.append(name, `${each}`);
  }
  return `#/${view}${query.size ? `?${query}` : ""}`;
}

/**
 * @param {string} view
 * @param {Params} [params]
 * @param {{replace?: boolean, kept?: URLSearchParams}} [options]
 */
export function navigate(view, params, { replace = false, kept } = {}) {
  location[replace ? "replace" : "assign"](href(view, params, kept));
}

/**
 * The present address with some parameters changed.
 * @param {Params} changes
 */
export function hrefWith(changes) {
  const { view, params } = currentRoute();
  return href(view, changes, params);
}

/**
 * @param {URLSearchParams} params
 * @returns {string[] | null}
 */
export function folderOf(params) {
  const given = params.get("folder");
  if (!given) return null;
  try {
    const path = JSON.parse(given);
    if (Array.isArray(path)) return path.length ? path.map(String) : null;
  } catch {
    // Typed by hand, so it is a plain name.
  }
  return [given];
}

/**
 * A parameter's value if it is a key of `known`, or else the empty string: anyone can type an address.
 * @param {URLSearchParams} params
 * @param {string} name
 * @param {object} known
 */
export function oneOf(params, name, known) {
  const value = params.get(name) ?? "";
  return Object.hasOwn(known, value) ? value : "";
}
