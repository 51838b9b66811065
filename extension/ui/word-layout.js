/** Where the words of a picture go. They sit in fixed places, so none can cover another. */

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{word: string, lines: string[], width: number, height: number}} Shape */
/** @typedef {Point & Shape} Pill */
/** @typedef {{source: string, target: string, kind: "modifies" | "accompanies", weight: number}} Edge */

export const LINE_HEIGHT = 14;
const WIDTH = 340;
const MARGIN = 2;
const PILL_PADDING = 8;
const WIDEST_LABEL = 124;
const FONT = "600 12px system-ui, sans-serif";
const NEAR = 155;
/** The middle, then a ring around it, in the order in which few words take few rows. */
const PLACES = [
  [170, 110],
  [48, 62],
  [292, 62],
  [48, 158],
  [292, 158],
  [96, 12],
  [244, 12],
  [96, 208],
  [244, 208],
];
const SIDE_BY_SIDE = [
  [76, 0],
  [264, 0],
];
export const MOST_WORDS = PLACES.length;

/**
 * The first word takes the middle, and pairs of the others are swapped while that makes the edges clearer.
 * @param {string[]} words
 * @param {Edge[]} edges
 * @returns {Pill[]}
 */
export function arrange(words, edges) {
  const [middle, ...ring] = words.map(shapeOf);
  // Swapping stops at the first order that no swap improves, so it starts from several.
  const starts = [0, 2, 4, 6].map((turn) => [middle, ...ring.slice(turn), ...ring.slice(0, turn)]);
  return starts.map((shapes) => improved(shapes, edges)).sort((a, b) => a.cost - b.cost)[0].pills;
}

/** @param {Shape[]} shapes @param {Edge[]} edges */
function improved(shapes, edges) {
  let best = placed(shapes, edges);
  for (let before = Infinity; best.cost < before; ) {
    before = best.cost;
    for (let one = 1; one < shapes.length; one++) {
      for (let other = one + 1; other < shapes.length; other++) {
        const swapped = placed(best.pills.with(one, best.pills[other]).with(other, best.pills[one]), edges);
        if (swapped.cost < best.cost) best = swapped;
      }
    }
  }
  return best;
}

/** @param {Shape[]} shapes @param {Edge[]} edges */
function placed(shapes, edges) {
  const places = shapes.length === 2 ? SIDE_BY_SIDE : PLACES;
  const pills = shapes.map((shape, rank) => {
    const [[x, y], room] = [places[rank], shape.width / 2 + MARGIN];
    return { ...shape, x: Math.min(Math.max(x, room), WIDTH - room), y };
  });
  return { pills, cost: costOf(edges, pills) };
}

/** Long edges are bad, hidden ones worse, and a word left with none worst. @param {Edge[]} edges @param {Pill[]} pills */
function costOf(edges, pills) {
  const clear = edges.filter((edge) => isClear(edge, pills));
  const alone = pills.length - wordsOf(clear).size;
  const costs = edges.map(
    (edge) => (1 + edge.weight) * (clear.includes(edge) ? lengthOf(edge, pills) : WIDTH) ** 2,
  );
  return costs.reduce((sum, cost) => sum + cost, alone * (3 * WIDTH) ** 2);
}

/**
 * The edges to draw. Mere company is drawn across the picture only for a word that has no nearer edge.
 * @param {Edge[]} edges
 * @param {Pill[]} pills
 */
export function edgesToDraw(edges, pills) {
  const clear = edges.filter((edge) => isClear(edge, pills));
  const drawn = clear.filter((edge) => edge.kind === "modifies" || lengthOf(edge, pills) < NEAR);
  for (const edge of clear.toSorted((a, b) => lengthOf(a, pills) - lengthOf(b, pills))) {
    const joined = wordsOf(drawn);
    if (!joined.has(edge.source) || !joined.has(edge.target)) drawn.push(edge);
  }
  return drawn;
}

/** @param {Edge[]} edges */
export const wordsOf = (edges) => new Set(edges.flatMap(({ source, target }) => [source, target]));

/** @type {(pills: Pill[], word: string) => Pill} */
export const pillOf = (pills, word) => /** @type {Pill} */ (pills.find((pill) => pill.word === word));

/** The view box, which is only as tall as the rows in use. @param {Pill[]} pills */
export function boxAround(pills) {
  const top = Math.min(...pills.map(({ y, height }) => y - height / 2)) - MARGIN;
  const bottom = Math.max(...pills.map(({ y, height }) => y + height / 2)) + MARGIN;
  return `0 ${top} ${WIDTH} ${bottom - top}`;
}

/** Where an edge leaves its source and meets its target. @type {(edge: Edge, pills: Pill[]) => [Point, Point]} */
export function endsOf({ source, target }, pills) {
  const [from, to] = [pillOf(pills, source), pillOf(pills, target)];
  return [rim(from, to), rim(to, from)];
}

/**
 * An edge that passed behind another word would seem to join that word instead.
 * @param {Edge} edge
 * @param {Pill[]} pills
 */
function isClear(edge, pills) {
  const [from, to] = endsOf(edge, pills);
  const others = pills.filter(({ word }) => word !== edge.source && word !== edge.target);
  return !others.some((pill) => crosses(from, to, pill));
}

/** @param {Edge} edge @param {Pill[]} pills */
function lengthOf({ source, target }, pills) {
  const [from, to] = [pillOf(pills, source), pillOf(pills, target)];
  return Math.hypot(from.x - to.x, from.y - to.y);
}

/** A line meets a box if some stretch of it is within the box on both axes. @type {(from: Point, to: Point, pill: Pill) => boolean} */
function crosses(from, to, pill) {
  /** @type {(axis: "x" | "y", size: number) => number[]} */
  const stretch = (axis, size) =>
    [-size / 2, size / 2].map((side) => (pill[axis] + side - from[axis]) / (to[axis] - from[axis]));
  const [across, down] = [stretch("x", pill.width), stretch("y", pill.height)];
  const enters = Math.max(0, Math.min(...across), Math.min(...down));
  return enters < Math.min(1, Math.max(...across), Math.max(...down));
}

/** Where the way from a pill's middle to a point leaves the pill. @param {Pill} from @param {Point} towards */
function rim(from, towards) {
  const [dx, dy] = [towards.x - from.x, towards.y - from.y];
  const share = Math.min((from.width / 2 + 1) / Math.abs(dx), (from.height / 2 + 1) / Math.abs(dy));
  return { x: from.x + dx * share, y: from.y + dy * share };
}

/** @param {string} word */
function shapeOf(word) {
  const lines = wrap(word);
  const width = Math.max(...lines.map(widthOf)) + 2 * PILL_PADDING;
  return { word, lines, width, height: lines.length * LINE_HEIGHT + PILL_PADDING };
}

/** A phrase on one line or two, cut short only if it fits on neither. @param {string} phrase */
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

const ruler = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(1, 1).getContext("2d"));
ruler.font = FONT;

/** @param {string} text */
const widthOf = (text) => ruler.measureText(text).width;
