// Every word by its rate on each side, with as many of them named as there is room for.

import { createChart } from "../shared/chart.js";
import { el, formatNumber, onResize } from "../shared/dom.js";

// The leading words are named even over other points; the rest only where there is room.
const [LEADING, MAX_LABELS] = [18, 130];
// Pixels from a point to its label, and kept clear around a point.
const [GAP, CLEAR] = [5, 3];

/** `points` are [key, kind, x, y], the most telling first; x and y are shares of the axes. */
export function wordScatter(host, { figure, points, legend, size }, picked, pick) {
  const chart = createChart(host, { onClick: (point) => pick(point.customdata) });
  const { l, r, t, b } = figure.layout.margin;
  // The table beside the chart gives the same words to a keyboard and a screen reader.
  const labels = el("div.tv-compare-labels", {
    "aria-hidden": "true",
    style: `inset: ${t}px ${r}px ${b}px ${l}px`,
  });
  chart.element.append(labels);
  // Once the chart is drawn, the labels move in between its points and its tooltip.
  chart
    .draw(figure)
    .then(() => chart.element.querySelector("svg:has(> .hoverlayer)")?.before(labels));
  // Its own table would read out shares of the axes.
  chart.element.querySelector(".tv-unseen").replaceChildren(ratesTable(figure));

  function markPicked({ key }) {
    const [, , x, y] = points.find((point) => point[0] === key) ?? [];
    chart.mark(null, x === undefined ? [] : [{ x, y, colour: "var(--tv-accent)" }]);
    for (const label of labels.children) {
      label.classList.toggle("tv-compare-picked", label.textContent === key);
    }
  }

  onResize(
    labels,
    () => {
      labels.replaceChildren(...placeLabels(labels, points, pick));
      markPicked(picked.state);
    },
    host.signal,
  );
  picked.watch(markPicked);

  const keys = Object.entries(legend).map(([kind, name]) =>
    el(`li.tv-compare-${kind}`, {}, el("span"), name)
  );
  const some = points.length < size
    ? ` The ${formatNumber(points.length)} most telling of ${formatNumber(size)} are shown.`
    : "";
  return el(
    "section.tv-compare-scatter.tv-box",
    { "aria-label": "Words by their rates" },
    el(
      "div.tv-compare-row",
      {},
      el("h2", {}, "Words by their rates"),
      el("ul.tv-compare-keys", {}, keys),
    ),
    el(
      "p.tv-note",
      {},
      `The further from the diagonal, the more the two differ. Click a word to see it in context.${some}`,
    ),
    chart.element,
  );
}

/** Each word goes to the first free side of its point, or goes without a label. */
function placeLabels(frame, points, pick) {
  const { clientWidth: width, clientHeight: height } = frame;
  const style = getComputedStyle(frame);
  const ruler = Object.assign(document.createElement("canvas").getContext("2d"), {
    font: `${style.fontSize} ${style.fontFamily}`,
  });
  const tall = parseFloat(style.lineHeight);
  const spots = points.map(([, , x, y]) => [x * width, (1 - y) * height]);
  const dot = ([x, y]) => [x - CLEAR, y - CLEAR, 2 * CLEAR, 2 * CLEAR];
  const [dots, taken, placed] = [spots.map(dot), [], []];
  const isClearOf = (boxes) => ([left, top, wide]) =>
    boxes.every(
      ([x, y, w, h]) => left >= x + w || x >= left + wide || top >= y + h || y >= top + tall,
    );
  const isInside = ([left, top, wide]) =>
    left >= 0 && top >= 0 && left + wide <= width && top + tall <= height;

  for (const [place, [key, kind]] of points.entries()) {
    if (placed.length === MAX_LABELS) break;
    const [[x, y], wide] = [spots[place], ruler.measureText(key).width + 2];
    const beside = [x + GAP, x - GAP - wide].map((left) => [left, y - tall / 2, wide, tall]);
    const around = [y - GAP - tall, y + GAP].flatMap((top) =>
      [x - wide / 2, x, x - wide].map((left) => [left, top, wide, tall])
    );
    const free = [...beside, ...around].filter(isInside).filter(isClearOf(taken));
    const box = free.find(isClearOf(dots)) ??
      (place < LEADING && free.find(isClearOf(dots.slice(0, LEADING))));
    if (!box) continue;
    taken.push(box);
    placed.push(
      el(
        `span.tv-compare-${kind}`,
        { style: `left: ${box[0]}px; top: ${box[1]}px`, onclick: () => pick(key) },
        key,
      ),
    );
  }
  return placed;
}

function ratesTable({ data, layout }) {
  const row = (cell, ...texts) =>
    el(
      "tr",
      {},
      texts.map((text) => el(cell, {}, text)),
    );
  const rows = data
    .toReversed()
    .flatMap(({ name, text }) => text.slice(0, 10).map((rates) => row("td", name, rates)));
  return el(
    "table",
    {},
    el("caption", {}, layout.meta),
    row("th", "Kind", "Word, and its rate on each side"),
    rows,
  );
}
