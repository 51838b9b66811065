/** The ways to find related pages, as the panel and the library page offer them. */

export const RELATED_METHODS = {
  "": "Best method",
  wset: "By tags: WSET",
  "social-simrank": "By tags: SocialSimRank",
  lsi: "By text: LSI",
  "shared-keywords": "By shared keywords",
  similar: "By modifier trees",
};

/** What to say where a method has found nothing. @param {string} method */
export function noneRelated(method) {
  return ["wset", "social-simrank"].includes(method)
    ? "None found. This method needs a page that is saved with tags."
    : "Nothing that you have saved is close to this page.";
}
