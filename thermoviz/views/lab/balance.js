// The paper's Fig. 2. Its curves and its scale change at every step of the slider, so Plotly draws
// only the frame, and they are paths laid over it.

import { createChart, savePicture } from "../shared/chart.js";
import { el, onResize, setText, svg } from "../shared/dom.js";
import { unpackArray } from "../shared/sheet.js";
import { ticksBetween } from "../shared/ticks.js";
import { fillLegend, foot, prose, section, signed, strokedPath } from "./section.js";

// Pixels. The frame is given these margins, so that the paths can be fitted inside it.
const MARGIN = { l: 68, r: 12, t: 8, b: 42 };
const MOST_TICKS = 6;
const PADDING = 0.06;

/** @param {Host} host @param {import("./bench.js").Bench} bench */
export function balanceSection(host, bench, wording) {
  const [chart, legend] = [createChart(host), el("ul.tv-lab-legend")];
  const [paths, ball] = [svg("svg"), el("div.tv-lab-ball")];
  const ticks = Array.from({ length: MOST_TICKS + 1 }, () => el("div.tv-lab-tick", {}, el("span")));
  const style = `inset: ${MARGIN.t}px ${MARGIN.r}px ${MARGIN.b}px ${MARGIN.l}px`;
  const stage = el("div.tv-lab-stage", { style, "aria-hidden": "true" }, ticks, paths, ball);
  /** @type {Py.LabBalance} */
  let balance;
  let [width, height] = [0, 0];
  let tables, values, tabulated;

  /** The figure at a step of the slider, and its lowest point. */
  function figureAt(step) {
    const { data, layout } = balance.frame;
    const size = data[0].x.length;
    const rows = [
      data[0].y,
      ...tables.map((all) => [...all.slice(step * size, (step + 1) * size)]),
    ];
    const floor = Math.min(...rows[1]);
    const padding = PADDING * (balance.ceiling - floor);
    const yaxis = { ...layout.yaxis, range: [floor - padding, balance.ceiling + padding] };
    return {
      data: data.map((trace, at) => ({ ...trace, y: rows[at] })),
      layout: { ...layout, yaxis },
      lowest: [balance.deposition[step] * layout.xaxis.range[1], balance.atMinimum[2][step]],
    };
  }

  /** @param {Py.LabWord} word */
  function draw(word) {
    [balance, tabulated] = [word.balance, null];
    tables = balance.tables.map(unpackArray);
    paths.replaceChildren(...balance.frame.data.map(({ line }) => strokedPath(line)));
    values = fillLegend(legend, balance.frame.data);
  }

  function move(step, live) {
    const { data, layout, lowest } = figureAt(step);
    const [low, high] = layout.yaxis.range;
    const across = (m) => ((m / layout.xaxis.range[1]) * width).toFixed(1);
    const down = (energy) => (Math.max(-1, (high - energy) / (high - low)) * height).toFixed(1);
    data.forEach(({ x, y }, at) => {
      const points = x.map((m, place) => `${across(m)} ${down(y[place])}`);
      paths.children[at].setAttribute("d", `M${points.join("L")}`);
      setText(values[at], signed(balance.atMinimum[at][step]));
    });
    const levels = ticksBetween(low, high, MOST_TICKS);
    ticks.forEach((tick, at) => {
      tick.hidden = at >= levels.length;
      if (tick.hidden) return;
      tick.style.translate = `0 ${down(levels[at])}px`;
      tick.classList.toggle("tv-lab-zero", levels[at] === 0);
      setText(tick.firstChild, signed(levels[at]));
    });
    ball.style.translate = `${across(lowest[0])}px ${down(lowest[1])}px`;
    if (live || tabulated === step) return;
    tabulated = step;
    const fixed = (axis, standoff) => (
      { ...axis, automargin: false, showgrid: false, title: { ...axis.title, standoff } }
    );
    const yaxis = { ...fixed(layout.yaxis, MARGIN.l - 20), showticklabels: false };
    chart.draw({
      data: data.map((trace) => ({ ...trace, visible: false })), // for the screen reader's table
      layout: { ...layout, margin: MARGIN, xaxis: fixed(layout.xaxis, 4), yaxis },
    });
  }

  function save(format, name) {
    const { step } = host.dial.state;
    const { data, layout, lowest: [x, y] } = figureAt(step);
    const marker = { size: 13, color: "var(--tv-accent)" };
    const label = `Lowest at <i>T</i> = ${host.temperatures[step]}`;
    const dot = { type: "scatter", mode: "markers", name: label, x: [x], y: [y], marker };
    savePicture(host, stage, { data: [...data, dot], layout }, format, name);
  }

  onResize(stage, ([{ contentRect }]) => {
    ({ width, height } = contentRect);
    if (balance) move(host.dial.state.step, true);
  }, host.signal);
  chart.element.append(stage);
  const note = el("p.tv-lab-finding", {}, prose(wording.note));
  const content = [
    el("div.tv-lab-tools", {}, legend),
    chart.element,
    foot(note, { save }, wording),
  ];
  return section(host, bench, wording, { draw, move }, ...content);
}
