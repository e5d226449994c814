// The entropy stage: every way to choose the molecules that settle, drawn and counted.

import { el, onResize } from "../shared/dom.js";
import { countHandle } from "./handles.js";
import { jar } from "./jar.js";
import { prose } from "./prose.js";
import { resolveColour } from "../shared/theme.js";

// One way is a tile with this many molecules across, and a gap around it.
const [TILE_COLUMNS, GAP] = [4, 1];
// However few the ways, the wall is drawn as if it held this many.
const FEWEST_TILES = 12;

/** @param {Py.EntropyStage} data @param {import("./stages.js").Scene} scene */
export function entropy({ word, ways, entropies }, scene) {
  const { host, store, say } = scene;
  const vessel = jar(word, say);
  const waysOf = (m) => say("ways", { count: ways[m] });
  const entropyOf = (m) => say("entropy", { entropy: entropies[m] });
  const describe = (m) => `${waysOf(m)}, ${entropyOf(m).replaceAll("*", "")}.`;
  const handle = countHandle(scene, { label: say("settled"), max: word.count, describe });
  const headline = el("p.tv-ways-headline");
  const canvas = el("canvas", { "aria-hidden": "true" });
  const bars = ways.map((count, m) =>
    el(
      "li",
      { style: `--share: ${count / Math.max(...ways)}`, "aria-label": `${m}: ${waysOf(m)}` },
      el("span.tv-ways-count", {}, say.number(count)),
      el("span.tv-ways-bar"),
      el("span.tv-ways-m", {}, String(m)),
    )
  );
  const paint = () => paintWall(canvas, word.count, store.state.count);
  onResize(canvas, paint, host.signal);
  store.watch(({ count, phase }) => {
    vessel.settle(count);
    headline.replaceChildren(el("b", {}, waysOf(count)), el("span", {}, prose(entropyOf(count))));
    bars.forEach((bar, m) => {
      const isSeen = phase === "explain" || m < count;
      bar.dataset.state = m === count ? "now" : isSeen ? "seen" : "unseen";
    });
    paint();
  }, host.signal);
  const wall = el(
    "div.tv-ways",
    {},
    headline,
    el("p.tv-note", {}, say("ways_key")),
    el("div.tv-ways-wall", {}, canvas),
    el("ol.tv-ways-bars", { "aria-label": say("ways_chart") }, bars),
    el("p.tv-note.tv-ways-axis", {}, say("ways_chart")),
  );
  return {
    ...handle,
    goal: ways.indexOf(Math.max(...ways)),
    figure: el("div.tv-lesson-pair", {}, vessel.element, wall),
  };
}

/** Every choice of `m` among `size`, as lists of booleans. */
function choices(size, m) {
  if (m < 0 || m > size) return [];
  if (size === 0) return [[]];
  return [true, false].flatMap((first) =>
    choices(size - 1, m - Number(first)).map((rest) => [first, ...rest])
  );
}

function paintWall(canvas, size, m) {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map(
    (length) => length * devicePixelRatio,
  );
  if (!width || !height) return;
  Object.assign(canvas, { width, height });
  const tiles = choices(size, m);
  const [wide, tall] = [TILE_COLUMNS + GAP, Math.ceil(size / TILE_COLUMNS) + GAP];
  const room = Math.max(tiles.length, FEWEST_TILES);
  const columns = Math.ceil(Math.sqrt((room * width * tall) / (height * wide)));
  const rows = Math.ceil(room / columns);
  const unit = Math.min(width / (columns * wide), height / (rows * tall));
  const pen = canvas.getContext("2d");
  for (
    const [wanted, colour] of [
      [false, "var(--tv-border)"],
      [true, "var(--tv-keyword)"],
    ]
  ) {
    pen.fillStyle = resolveColour(canvas.parentElement, colour);
    tiles.forEach((tile, number) => {
      pen.beginPath();
      tile.forEach((settled, molecule) => {
        if (settled !== wanted) return;
        const x = unit * ((number % columns) * wide + (molecule % TILE_COLUMNS) + 0.5);
        const y = unit *
          (Math.floor(number / columns) * tall + Math.floor(molecule / TILE_COLUMNS) + 0.5);
        pen.moveTo(x, y);
        pen.arc(x, y, 0.45 * unit, 0, 2 * Math.PI);
      });
      pen.fill();
    });
  }
}
