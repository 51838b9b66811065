/** Draws how words modify and accompany one another. Words sit in fixed places, so none can cover another. */

import { h, svg } from "./dom.js";

/** @typedef {{word: string, weight: number, query: boolean}} WordNode */
/** @typedef {{source: string, target: string, kind: "modifies" | "accompanies", weight: number}} WordEdge */
/** @typedef {{nodes: WordNode[], edges: WordEdge[]}} WordGraph */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {lines: string[], width: number, height: number}} Pill */

const WIDTH = 340;
const HEIGHT = 220;
const LINE_HEIGHT = 14;
const PILL_PADDING = 8;
const WIDEST_LABEL = 124;
const FONT = "12px system-ui, sans-serif";
const ARROW = 6;
const LONGEST_COMPANY = 150;
/** The middle, then a ring around it, in the order in which few words fill it evenly. */
const PLACES = [
  [170, 110],
  [48, 66],
  [292, 154],
  [292, 66],
  [48, 154],
  [96, 20],
  [244, 200],
  [244, 20],
  [96, 200],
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
  // A long edge would pass behind other words, and seem to join those instead.
  const drawn = edges.filter((edge) => edge.kind === "modifies" || lengthOf(order, edge) < LONGEST_COMPANY);
  const lines = drawn.map((edge) => ({ edge, shape: line(edge, pillOf(edge.source), pillOf(edge.target)) }));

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
    edges.reduce((sum, edge) => sum + (1 + edge.weight) * lengthOf(order, edge) ** 2, 0);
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

/**
 * @param {string[]} order
 * @param {WordEdge} edge
 */
function lengthOf(order, edge) {
  const [from, to] = [placeOf(order, edge.source), placeOf(order, edge.target)];
  const length = Math.hypot(from.x - to.x, from.y - to.y);
  // From the top row to the second from the bottom is short, but crosses a word.
  return Math.abs(from.y - to.y) > HEIGHT / 2 ? 1.5 * length : length;
}

const ruler = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(1, 1).getContext("2d"));

/** @param {string} text */
function widthOf(text) {
  ruler.font = `600 ${FONT}`;
  return ruler.measureText(text).width;
}

/**
 * A phrase on one line or two, cut short only if it fits on neither.
 * @param {string} phrase
 */
function wrap(phrase) {
  const breaks = [...phrase.matchAll(/[ -]/g)].map((space) => space.index + 1);
  const cut =
    widthOf(phrase) > WIDEST_LABEL && breaks.findLast((at) => widthOf(phrase.slice(0, at)) <= WIDEST_LABEL);
  return (cut ? [phrase.slice(0, cut).trimEnd(), phrase.slice(cut)] : [phrase]).map((whole) => {
    const letters = [...whole].slice(0, 60);
    let line = whole;
    while (widthOf(line) > WIDEST_LABEL && letters.pop()) line = `${letters.join("").trimEnd()}…`;
    return line;
  });
}

/**
 * @param {string} word
 * @param {Point} place
 * @returns {Pill}
 */
function pill(word, { x, y }) {
  const lines = wrap(word);
  const width = Math.max(...lines.map(widthOf)) + 2 * PILL_PADDING;
  const height = lines.length * LINE_HEIGHT + PILL_PADDING;
  return { x: Math.min(Math.max(x, width / 2 + 2), WIDTH - width / 2 - 2), y, lines, width, height };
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
  const share = Math.min((from.width / 2 + 1) / Math.abs(dx), (from.height / 2 + 1) / Math.abs(dy));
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
