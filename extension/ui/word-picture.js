/** Draws how words modify and accompany one another. */

import { h, svg } from "./dom.js";
import {
  arrange,
  boxAround,
  edgesToDraw,
  endsOf,
  LINE_HEIGHT,
  MOST_WORDS,
  pillOf,
  wordsOf,
} from "./word-layout.js";

/** @typedef {{word: string, weight: number, query: boolean}} WordNode */
/** @typedef {{nodes: WordNode[], edges: Edge[]}} WordGraph */
/** @import { Edge, Pill, Point } from "./word-layout.js" */

const ARROW = 6;

/**
 * The first word goes in the middle. The picture is as tall as its words need.
 * @param {WordGraph} graph
 * @param {{onPick: (word: string) => void}} options
 * @returns {HTMLElement | null} Null where there is too little to draw.
 */
export function wordPicture(graph, { onPick }) {
  const { nodes, edges } = connectedPart(graph);
  if (!edges.length) return null;
  const pills = arrange(
    nodes.map(({ word }) => word),
    edges,
  );
  const lines = edgesToDraw(edges, pills).map((edge) => ({ edge, shape: line(edge, pills) }));
  const kinds = [...new Set(lines.map(({ edge }) => edge.kind))].sort();

  /** @param {string | null} word */
  const highlight = (word) => {
    for (const { edge, shape } of lines) {
      shape.classList.toggle("faded", word !== null && edge.source !== word && edge.target !== word);
    }
  };
  const buttons = nodes.map((node) =>
    button(node, pillOf(pills, node.word), {
      "aria-description": describe(node.word, edges),
      onclick: () => onPick(node.word),
      onkeydown: (/** @type {KeyboardEvent} */ event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        onPick(node.word);
      },
      onfocus: () => highlight(node.word),
      onpointerenter: () => highlight(node.word),
      onblur: () => highlight(null),
      onpointerleave: () => highlight(null),
    }),
  );
  return h(
    "figure",
    { class: "word-picture" },
    svg(
      "svg",
      { viewBox: boxAround(pills), role: "group", "aria-label": "How the words relate" },
      lines.map(({ shape }) => shape),
      buttons,
    ),
    h("figcaption", { "aria-hidden": true }, kinds.map(legend)),
  );
}

/** A word that is joined to nothing would only repeat the keywords. @param {WordGraph} graph */
function connectedPart(graph) {
  const first = graph.nodes.slice(0, MOST_WORDS);
  const words = first.map(({ word }) => word);
  const edges = graph.edges.filter(({ source, target }) => words.includes(source) && words.includes(target));
  const joined = wordsOf(edges);
  return { nodes: first.filter(({ word }) => joined.has(word)), edges };
}

/**
 * @param {WordNode} node
 * @param {Pill} pill
 * @param {import("./dom.js").Attributes} behaviour
 */
function button(node, { x, y, lines, width, height }, behaviour) {
  const kind = node.query ? "query" : node.weight >= 0.6 ? "strong" : "plain";
  const names = { class: `word ${kind}`, "aria-label": node.word, "data-word": node.word };
  return svg(
    "g",
    { role: "button", tabindex: 0, ...names, ...behaviour },
    lines.at(-1)?.endsWith("…") && svg("title", {}, node.word),
    svg("rect", { x: x - width / 2, y: y - height / 2, width, height, rx: 11 }),
    lines.map((text, row) =>
      svg("text", { x, y: y + (row - (lines.length - 1) / 2) * LINE_HEIGHT }, `${text} `),
    ),
  );
}

/** @param {Edge} edge @param {Pill[]} pills */
function line(edge, pills) {
  const [from, to] = endsOf(edge, pills);
  return stroke(edge.kind, from, to, 0.8 + edge.weight);
}

/**
 * @param {Edge["kind"]} kind
 * @param {Point} from
 * @param {Point} to
 * @param {number} thickness
 */
function stroke(kind, from, to, thickness) {
  const back = Math.atan2(from.y - to.y, from.x - to.x);
  /** @param {number} turn */
  const barb = (turn) => `${to.x + ARROW * Math.cos(back + turn)} ${to.y + ARROW * Math.sin(back + turn)}`;
  const head = kind === "modifies" ? `M${barb(-0.5)}L${to.x} ${to.y}L${barb(0.5)}` : "";
  const d = `M${from.x} ${from.y}L${to.x} ${to.y}${head}`;
  return svg("path", { class: `edge ${kind}`, d, "stroke-width": thickness });
}

/** @param {Edge["kind"]} kind */
function legend(kind) {
  const sample = stroke(kind, { x: 1, y: 5 }, { x: 21, y: 5 }, 1.2);
  return h("span", {}, svg("svg", { viewBox: "0 0 22 10", width: 22, height: 10 }, sample), kind);
}

/**
 * A word's edges in words, for those who cannot see them.
 * @param {string} word
 * @param {Edge[]} edges
 */
function describe(word, edges) {
  const relations = edges.map(({ source, target, kind }) => {
    if (source === word) return `${kind} ${target}`;
    return target === word && `${kind === "modifies" ? "modified by" : kind} ${source}`;
  });
  return relations.filter(Boolean).join(", ") || null;
}
