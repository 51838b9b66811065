/** What a row of the list holds. */

import { pageCard, siteOf } from "../../../../../extension/ui/card.js";
import { h } from "../../../../../extension/ui/dom.js";
import { iconButton } from "../../parts/icons.js";
import { currentRoute, navigate } from "../../shell/route.js";
import { waybackLink } from "../transfer/fetching.js";
import { change } from "./changes.js";

/** @import {Card} from "../../shell/types.js" */

/** @param {Card} page @param {(page: Card) => void} openDetails */
export function rowContent(page, openDetails) {
  const name = page.title || page.url;
  const actions = h(
    "span",
    { class: "card-actions" },
    page.link_state === "dead" && waybackLink(page, "Wayback Machine"),
    iconButton("edit", "Details", () => openDetails(page)),
    page.trashed
      ? iconButton("undo", "Restore", () => change([page.id], { trashed: false }))
      : iconButton("trash", "Move to the trash", () => change([page.id], { trashed: true })),
  );
  const tick = h("input", { type: "checkbox", "aria-label": `Select ${name}` });
  const card = pageCard(page, {
    actions,
    onTag: narrowByTag,
    onFolder: (folder) => navigate("", { folder }),
  });
  card.draggable = true;
  return [h("label", { class: "tick" }, monogram(siteOf(page.url)), tick), card];
}

/** Stands in for the site's icon, which could only be had by telling the site. @param {string} site */
function monogram(site) {
  const names = site.split(".");
  const name = names.slice(0, -1).findLast((part) => part.length > 3) ?? names[0];
  const tile = h("span", { class: "monogram", "aria-hidden": true }, [...name][0]?.toUpperCase());
  const hue = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  tile.style.setProperty("--hue", `${hue}`);
  return tile;
}

/** @param {string} tag */
function narrowByTag(tag) {
  const { params } = currentRoute();
  navigate("", { tag: [...new Set([...params.getAll("tag"), tag])], page: null }, { kept: params });
}
