// The paper's Fig. 2. Its curves and its scale change at every step of the slider, so Plotly draws
// only the frame, and they are paths laid over it.

import { createChart } from "../shared/chart.js";
import { el, onResize, setText, svg } from "../shared/dom.js";
import { ticksBetween } from "../shared/ticks.js";
import { createLegend, strokedPath } from "./legend.js";
import { prose, signed } from "./prose.js";
import { createSection } from "./section.js";
import { unpackArray } from "../shared/sheet.js";

// Pixels. The frame is given these margins, so that the paths can be fitted inside it.
const MARGIN = { l: 68, r: 12, t: 8, b: 42 };
const MOST_TICKS = 6;
const PADDING = 0.06;

export function balanceSection(host) {
  const section = createSection(host, {
    title: "Energy against entropy",
    source: "The paper’s Fig. 2",
    lead:
      "Energy is lowest when as many occurrences settle as the language expects. Entropy, which counts the ways to choose them, is highest when half do. " +
      "Temperature weighs one against the other: drag it, and watch the lowest point of the sum slide.",
  });
  const [chart, legend, paths, ball] = [
    createChart(host),
    createLegend(),
    svg("svg"),
    el("div.tv-lab-ball"),
  ];
  const ticks = Array.from({ length: MOST_TICKS + 1 }, () => el("div.tv-lab-tick", {}, el("span")));
  const inset = `inset: ${MARGIN.t}px ${MARGIN.r}px ${MARGIN.b}px ${MARGIN.l}px`;
  const stage = el("div.tv-lab-stage", { style: inset, "aria-hidden": "true" }, ticks, paths, ball);
  let [width, height] = [0, 0];
  let tables, repaint, tabulated;

  function draw({ balance }) {
    tables = [balance.entropyTerm, balance.sum].map(unpackArray);
    paths.replaceChildren(...balance.frame.data.map(({ line }) => strokedPath(line)));
    legend.show(balance.frame.data);
    tabulated = null;
  }

  function move(word, step, live) {
    const { balance, specimen } = word;
    const m = balance.frame.data[0].x;
    const rows = [
      balance.energy,
      ...tables.map((table) => table.subarray(step * m.length, (step + 1) * m.length)),
    ];
    const floor = Math.min(...rows[1]);
    const padding = PADDING * (balance.ceiling - floor);
    const [low, high] = [floor - padding, balance.ceiling + padding];
    const down = (energy) => (Math.max(-1, (high - energy) / (high - low)) * height).toFixed(1);
    rows.forEach((row, at) => {
      const points = m.map(
        (settled, place) => `${((settled / specimen.n_t) * width).toFixed(1)} ${down(row[place])}`,
      );
      paths.children[at].setAttribute("d", `M${points.join("L")}`);
    });
    const levels = ticksBetween(low, high, MOST_TICKS);
    ticks.forEach((tick, at) => {
      tick.hidden = at >= levels.length;
      if (tick.hidden) return;
      tick.style.translate = `0 ${down(levels[at])}px`;
      tick.classList.toggle("tv-lab-zero", levels[at] === 0);
      setText(tick.firstChild, signed(levels[at]));
    });
    const atMinimum = balance.atMinimum.map((values) => values[step]);
    ball.style.translate = `${balance.deposition[step] * width}px ${down(atMinimum[2])}px`;
    legend.setValues(atMinimum.map(signed));
    repaint = () => move(word, step, true);
    if (live || tabulated === step) return;
    tabulated = step;
    drawFrame(balance.frame, rows);
  }

  // The unseen traces are for the screen reader's table.
  function drawFrame({ data, layout }, rows) {
    const fixed = (axis, standoff) => ({
      ...axis,
      automargin: false,
      title: { ...axis.title, standoff },
    });
    chart.draw({
      data: data.map((trace, at) => ({ ...trace, y: [...rows[at]], visible: false })),
      layout: {
        ...layout,
        margin: MARGIN,
        xaxis: fixed(layout.xaxis, 4),
        yaxis: fixed(layout.yaxis, MARGIN.l - 20),
      },
    });
  }

  onResize(
    stage,
    ([{ contentRect }]) => {
      ({ width, height } = contentRect);
      repaint?.();
    },
    host.signal,
  );
  section.watch(draw, move);
  chart.element.append(stage);
  const finding = el(
    "p.tv-lab-finding",
    {},
    prose(
      "The key gives the values at the dot: there the energy is U, and the sum is the free energy, F = U − TS.",
    ),
  );
  section.element.append(el("div.tv-lab-tools", {}, legend.element), chart.element, finding);
  return section;
}
