// A light line chart that can be drawn again in every frame, so that the learner's own hand traces
// the curve. It takes the figures that Plotly would, with both axes' ranges given.

import { inert, savePicture } from "../shared/chart.js";
import { dataTable } from "../shared/data_table.js";
import { el, svg } from "../shared/dom.js";
import { ticksBetween } from "../shared/ticks.js";
import { prose } from "./prose.js";

const MOST_TICKS = 6;
// The screen reader's table waits until the hand has stopped.
const TABLE_MILLISECONDS = 400;

/**
 * Gives {element, draw(options)}. Options: nothing is drawn to the right of `upTo`; `dots` is a
 * list of {x, y, colour}; `data` and `range` stand in for the figure's lines and its y axis's
 * range; `extra` is one more line, which is drawn whole; `at` is the setting that the lines are for.
 * @param {import("./stages.js").Scene} scene @param {any} figure
 */
export function sketch({ host, say }, figure, { legend = false } = {}) {
  const { xaxis, yaxis, meta, annotations = [] } = figure.layout;
  const across = scale(xaxis);
  const tick = (value) => el("span", {}, say.number(value));
  const columns = (xaxis.tickvals ?? ticksBetween(...xaxis.range, MOST_TICKS)).map((x) =>
    el("div.tv-sketch-column", { style: `left: ${across(x)}%` }, tick(x))
  );
  const notes = annotations.map(({ x, y, text }) => {
    const style = `left: ${across(x)}%; height: ${scale(yaxis)(y)}%`;
    return { x, element: el("div.tv-sketch-note", { style }, el("span", {}, prose(text))) };
  });
  const [rows, balls, table] = [el("div"), el("div"), el("div.tv-unseen")];
  const paths = svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" });
  const keys = legend ? figure.data.map(key) : [];
  const picture = el(
    "div.tv-sketch-picture",
    { "aria-hidden": "true" },
    el("div.tv-sketch-head", {}, yaxis.title.text && el("b", {}, prose(yaxis.title.text)), keys),
    el("div.tv-sketch-area", {}, rows, columns, paths, notes.map((note) => note.element), balls),
    el("div.tv-sketch-foot", {}, prose(xaxis.title.text)),
  );
  const element = el("figure.tv-sketch", { "aria-label": meta }, picture, table);
  let shown, tableTimer;

  // An exported lesson leaves Plotly out, which is eight times its size.
  if (host.hasServer) {
    const onclick = () => savePicture(host, element, plain(shown), "png", "chart");
    element.append(el("button.tv-link.tv-save", { type: "button", onclick }, say("save_chart")));
  }

  function draw(options) {
    const { data = figure.data, range = yaxis.range, upTo = Infinity, dots, extra, at } = options;
    const up = scale({ range });
    const lines = data.map((line) => {
      const x = line.x.filter((value) => value <= upTo);
      return { ...line, x, y: Array.from(line.y.slice(0, x.length)) };
    });
    if (range !== shown?.layout.yaxis.range) {
      const ticks = ticksBetween(...range, MOST_TICKS);
      keepUp(rows, ticks, () => el("div.tv-sketch-row", {}, el("span")), (row, y) => {
        row.style.bottom = `${up(y)}%`;
        if (row.dataset.y !== `${y}`) row.firstChild.textContent = say.number(row.dataset.y = y);
      });
    }
    keepUp(paths, extra ? [...lines, extra] : lines, polyline, (path, { x, y }) => {
      const point = (value, n) => `${across(value).toFixed(2)},${(100 - up(y[n])).toFixed(2)}`;
      path.setAttribute("points", x.map(point).join(" "));
    });
    keepUp(balls, dots, ball, (dot, { x, y }) => {
      dot.style.translate = `${across(x)}% ${-up(y)}%`;
    });
    for (const note of notes) note.element.toggleAttribute("hidden", note.x > upTo);
    keys.forEach((each, number) => each.toggleAttribute("hidden", number >= data.length));
    shown = {
      data: lines,
      layout: { meta: at ? `${meta}, ${at}` : meta, xaxis, yaxis: { ...yaxis, range } },
    };
    clearTimeout(tableTimer);
    tableTimer = setTimeout(
      () => table.replaceChildren(dataTable(plain(shown))),
      TABLE_MILLISECONDS,
    );
  }

  return { element, draw };
}

/** Give `parent` a child for each item. Changing elements costs far less than making them. */
function keepUp(parent, items, make, update) {
  items.forEach((item, at) => update(parent.children[at] ?? parent.appendChild(make(item)), item));
  while (parent.children.length > items.length) parent.lastChild.remove();
}

const polyline = ({ line }) =>
  svg("polyline", { "data-dash": line.dash, style: `stroke: ${line.color}` });

const ball = ({ colour = "var(--tv-accent)" }) =>
  el("div", {}, el("span.tv-sketch-dot", { style: `background: ${colour}` }));

const key = ({ name, line }) =>
  el(
    "span",
    {},
    el("span.tv-swatch", { style: `--tv-class: ${line.color}`, "data-dash": line.dash }),
    ` ${name}`,
  );

/** The figure with its wording as Plotly reads it. */
function plain({ data, layout }) {
  const bare = (text) =>
    inert(text.replaceAll("*", "")).replace(/\b([A-Z])_(\w)\b/g, "$1<sub>$2</sub>");
  const [xaxis, yaxis] = [layout.xaxis, layout.yaxis].map((axis) => ({
    ...axis,
    title: { text: bare(axis.title.text) },
  }));
  const lines = data.map((line) => ({ ...line, name: bare(line.name) }));
  return { data: lines, layout: { meta: layout.meta, xaxis, yaxis } };
}

/** A function from a value to its place along an axis, in per cent. @param {any} axis */
function scale({ type, range: [low, high] }) {
  return (value) => (100 * ((type === "log" ? Math.log10(value) : value) - low)) / (high - low);
}
