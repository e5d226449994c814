// A light line chart that can be drawn again in every frame, so that the learner's own hand traces
// the curve. It takes the figures that Plotly would, with both axes' ranges given.

import { dataTable } from "../shared/data_table.js";
import { el, formatNumber, svg } from "../shared/dom.js";
import { ticksBetween } from "../shared/ticks.js";
import { prose } from "./prose.js";

const MOST_TICKS = 6;

/**
 * Gives {element, draw(figure, options)}. Options: nothing is drawn to the right of `upTo`;
 * `dots` is a list of {x, y, colour}; `legend` names the lines; `extra` is one more line,
 * which is drawn whole.
 */
export function sketch() {
  const picture = el("div.tv-sketch-picture", { "aria-hidden": "true" });
  const table = el("div.tv-unseen");
  const element = el("figure.tv-sketch", {}, picture, table);
  let tableTimer;

  function draw({ data, layout }, { upTo = Infinity, dots = [], legend = false, extra = null } = {}) {
    const [across, up] = [scale(layout.xaxis), scale(layout.yaxis)];
    const at = (x, y) => `left: ${across(x)}%; bottom: ${up(y)}%`;
    const lines = data.map((line) => {
      const x = line.x.filter((value) => value <= upTo);
      return { ...line, x, y: Array.from(line.y.slice(0, x.length)) };
    });
    const notes = (layout.annotations ?? []).filter(({ x }) => x <= upTo);
    const area = el(
      "div.tv-sketch-area",
      {},
      ticks(layout.yaxis).map((y) =>
        el("div.tv-sketch-row", { style: `bottom: ${up(y)}%`, "data-zero": y === 0 }, tick(y))
      ),
      ticks(layout.xaxis).map((x) =>
        el("div.tv-sketch-column", { style: `left: ${across(x)}%` }, tick(x))
      ),
      paths(extra ? [...lines, extra] : lines, across, up),
      notes.map(({ x, y, text }) =>
        el(
          "div.tv-sketch-note",
          { style: `left: ${across(x)}%; height: ${up(y)}%` },
          el("span", {}, prose(text)),
        )
      ),
      dots.map(({ x, y, colour = "var(--tv-accent)" }) =>
        el("span.tv-sketch-dot", { style: `${at(x, y)}; background: ${colour}` })
      ),
    );
    const title = (axis) => prose(axis.title.text);
    picture.replaceChildren(
      el(
        "div.tv-sketch-head",
        {},
        layout.yaxis.title.text && el("b", {}, title(layout.yaxis)),
        legend ? data.map(key) : [],
      ),
      area,
      el("div.tv-sketch-foot", {}, title(layout.xaxis)),
    );
    // The screen reader's table waits until the hand has stopped.
    clearTimeout(tableTimer);
    tableTimer = setTimeout(
      () => table.replaceChildren(dataTable({ data: lines, layout: spoken(layout) })),
      200,
    );
    element.ariaLabel = layout.meta;
  }

  return { element, draw };
}

/** A layout whose axis titles have lost the marks that set their symbols. */
function spoken({ meta, xaxis, yaxis }) {
  const plain = ({ title }) => ({ title: { text: title.text.replaceAll("*", "") } });
  return { meta, xaxis: plain(xaxis), yaxis: plain(yaxis) };
}

/** A function from a value to its place along an axis, in per cent. */
function scale({ type, range: [low, high] }) {
  return (value) => (100 * ((type === "log" ? Math.log10(value) : value) - low)) / (high - low);
}

const ticks = ({ tickvals, range }) => tickvals ?? ticksBetween(...range, MOST_TICKS);

const tick = (value) => el("span", {}, formatNumber(value).replace("-", "−"));

const key = ({ name, line }) =>
  el(
    "span",
    {},
    el("span.tv-swatch", { style: `--tv-class: ${line.color}`, "data-dash": line.dash }),
    " ",
    name,
  );

function paths(lines, across, up) {
  const drawn = lines.map(({ x, y, line }) =>
    svg("polyline", {
      points: x.map((value, place) => `${across(value)},${100 - up(y[place])}`).join(" "),
      "data-dash": line.dash,
      style: `stroke: ${line.color}`,
    })
  );
  return svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, ...drawn);
}
