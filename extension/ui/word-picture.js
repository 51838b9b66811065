/** Draws how words modify and accompany one another. Words sit in fixed places, so none can cover another. */

import { h, svg } from "./dom.js";

/** @typedef {{word: string, weight: number, query: boolean}} WordNode */
/** @typedef {{source: string, target: string, kind: "modifies" | "accompanies", weight: number}} WordEdge */
/** @typedef {{nodes: WordNode[], edges: WordEdge[]}} WordGraph */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {label: string, width: number}} Pill */

const WIDTH = 340;
const HEIGHT = 220;
const PILL_HEIGHT = 22;
const PILL_PADDING = 8;
const WIDEST_LABEL = 132;
const FONT = "12px system-ui, sans-serif";
const ARROW = 6;
/** The middle, then a ring around it, in the order in which few words fill it evenly. */
const PLACES = [
  [170, 110],
  [58, 64],
  [282, 156],
  [282, 64],
  [58, 156],
  [94, 14],
  [246, 206],
  [246, 14],
  [94, 206],
].map(([x = 0, y = 0]) => ({ x, y }));

/**
 * The first word goes in the middle. The picture's shape is the same whatever it shows.
 * @param {WordGraph} graph
 * @param {{onPick: (word: string) => void}} options
 * @returns {HTMLElement | null} Null where there is too little to draw.
 */
export function wordPicture(graph, { onPick }) {
  const nodes = graph.nodes.slice(0, PLACES.length);
  if (nodes.length < 2) return null;
  const words = nodes.map((node) => node.word);
  const edges = graph.edges.filter((edge) => words.includes(edge.source) && words.includes(edge.target));
  const order = arrange(words, edges);
  /** @param {string} word */
  const pillOf = (word) => pill(word, placeOf(order, word));
  const lines = edges.map((edge) => ({ edge, shape: line(edge, pillOf(edge.source), pillOf(edge.target)) }));

  /** @param {string | null} word */
  const highlight = (word) => {
    for (const { edge, shape } of lines) {
      shape.classList.toggle("faded", word !== null && edge.source !== word && edge.target !== word);
    }
  };
  const buttons = nodes.map((node) =>
    button(node, pillOf(node.word), {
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
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "group", "aria-label": "How the words relate" },
      lines.map(({ shape }) => shape),
      buttons,
    ),
    h("figcaption", { "aria-hidden": true }, legend("modifies"), legend("accompanies")),
  );
}

/**
 * The words in the order of their places: pairs are swapped while that shortens the edges.
 * @param {string[]} words
 * @param {WordEdge[]} edges
 */
function arrange(words, edges) {
  /** @param {string[]} order */
  const cost = (order) =>
    edges.reduce((sum, edge) => {
      const [from, to] = [placeOf(order, edge.source), placeOf(order, edge.target)];
      return sum + (1 + edge.weight) * Math.hypot(from.x - to.x, from.y - to.y) ** 2;
    }, 0);
  const ring = words.slice(1);
  let best = words;
  for (let before = Infinity; cost(best) < before; ) {
    before = cost(best);
    for (const one of ring) {
      for (const other of ring) {
        const swapped = best.map((word) => (word === one ? other : word === other ? one : word));
        if (cost(swapped) < cost(best)) best = swapped;
      }
    }
  }
  return best;
}

/**
 * @param {string[]} order
 * @param {string} word
 */
function placeOf(order, word) {
  return /** @type {Point} */ (PLACES[order.indexOf(word)]);
}

const ruler = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(1, 1).getContext("2d"));

/**
 * @param {string} word
 * @param {Point} place
 * @returns {Pill}
 */
function pill(word, { x, y }) {
  ruler.font = `600 ${FONT}`;
  const widest = x === WIDTH / 2 ? WIDEST_LABEL * 1.4 : WIDEST_LABEL;
  const letters = [...word].slice(0, 60);
  let label = word;
  while (ruler.measureText(label).width > widest && letters.pop()) label = `${letters.join("").trimEnd()}…`;
  const width = ruler.measureText(label).width + 2 * PILL_PADDING;
  return { x: Math.min(Math.max(x, width / 2 + 2), WIDTH - width / 2 - 2), y, label, width };
}

/**
 * @param {WordNode} node
 * @param {Pill} pill
 * @param {import("./dom.js").Attributes} behaviour
 */
function button(node, { x, y, label, width }, behaviour) {
  const kind = node.query ? "query" : node.weight >= 0.6 ? "strong" : "plain";
  const names = { class: `word ${kind}`, "aria-label": node.word, "data-word": node.word };
  return svg(
    "g",
    { role: "button", tabindex: 0, ...names, ...behaviour },
    label !== node.word && svg("title", {}, node.word),
    svg("rect", {
      x: x - width / 2,
      y: y - PILL_HEIGHT / 2,
      width,
      height: PILL_HEIGHT,
      rx: PILL_HEIGHT / 2,
    }),
    svg("text", { x, y }, label),
  );
}

/**
 * @param {WordEdge} edge
 * @param {Pill} source
 * @param {Pill} target
 */
function line(edge, source, target) {
  return stroke(edge.kind, rim(source, target), rim(target, source), 0.8 + edge.weight);
}

/**
 * Where the way from a pill's middle to a point leaves the pill.
 * @param {Pill} from
 * @param {Point} towards
 */
function rim(from, towards) {
  const [dx, dy] = [towards.x - from.x, towards.y - from.y];
  const share = Math.min((from.width / 2 + 1) / Math.abs(dx), (PILL_HEIGHT / 2 + 1) / Math.abs(dy));
  return { x: from.x + dx * share, y: from.y + dy * share };
}

/**
 * @param {WordEdge["kind"]} kind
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

/** @param {WordEdge["kind"]} kind */
function legend(kind) {
  const sample = stroke(kind, { x: 1, y: 5 }, { x: 21, y: 5 }, 1.2);
  return h("span", {}, svg("svg", { viewBox: "0 0 22 10", width: 22, height: 10 }, sample), kind);
}

/**
 * A word's edges in words, for those who cannot see them.
 * @param {string} word
 * @param {WordEdge[]} edges
 */
function describe(word, edges) {
  const relations = edges.map(({ source, target, kind }) => {
    if (source === word) return `${kind} ${target}`;
    return target === word && `${kind === "modifies" ? "modified by" : kind} ${source}`;
  });
  return relations.filter(Boolean).join(", ") || null;
}
