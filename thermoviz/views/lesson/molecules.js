// The stages with a jar beside a curve: energy, energy against entropy, and the peak.

import { el, formatNumber } from "../shared/dom.js";
import { countHandle, warmingHandle } from "./handles.js";
import { jar } from "./jar.js";
import { sketch } from "./sketch.js";
import { unpackArray } from "../shared/sheet.js";

// Room under the lowest curve, as the picture draws back to keep it in view.
const HEADROOM = 1.08;
// The ruler laid on the energy curve reaches this share of the axis to each side.
const TANGENT = 0.12;

const beside = (vessel, ...charts) =>
  el(
    "div.tv-lesson-pair",
    {},
    vessel.element,
    el(
      "div.tv-lesson-stack",
      {},
      charts.map((chart) => chart.element),
    ),
  );

const onAverage = (settled, { n_t }) => `On average ${settled.toFixed(1)} of ${n_t} settle.`;

export function energy(host, { word, figure, floor }, store) {
  const [vessel, chart, [valley]] = [jar(word), sketch(), figure.data];
  const energyAt = (m) => valley.y[valley.x.indexOf(m)];
  const describe = (m) => `Energy ${formatNumber(energyAt(m))}.`;
  const handle = countHandle(host, store, { label: "Settled", min: 1, max: word.n_t, describe });
  store.watch(({ count, explained }) => {
    vessel.settle(count);
    const options = {
      upTo: explained ? Infinity : count,
      dots: [{ x: count, y: energyAt(count) }],
      legend: true,
    };
    chart.draw(explained ? figure : { ...figure, data: [valley] }, options);
  }, host.signal);
  return { ...handle, goal: floor, figure: beside(vessel, chart) };
}

export function freeEnergy(
  host,
  { word, figure, temperatures, settled, lowest, ...tables },
  store,
) {
  const [vessel, chart] = [jar(word), sketch()];
  const [energyLine, pullLine, sumLine] = figure.data;
  const [pulls, sums] = [tables.pulls, tables.sums].map(unpackArray);
  const row = (table, step) =>
    table.subarray(step * sumLine.x.length, (step + 1) * sumLine.x.length);
  const describe = ({ step }) =>
    `${onAverage(settled[step], word)} The lowest free energy is ${formatNumber(lowest[step])}.`;
  const handle = warmingHandle({ ...host, temperatures }, store, describe);
  store.watch(({ step }) => {
    vessel.settle(settled[step]);
    const { yaxis } = figure.layout;
    const floor = Math.min(yaxis.range[0], HEADROOM * Math.min(...row(pulls, step)));
    chart.draw(
      {
        data: [
          energyLine,
          { ...pullLine, y: row(pulls, step) },
          { ...sumLine, y: row(sums, step) },
        ],
        layout: { ...figure.layout, yaxis: { ...yaxis, range: [floor, yaxis.range[1]] } },
      },
      { dots: [{ x: settled[step], y: lowest[step] }], legend: true },
    );
  }, host.signal);
  return { ...handle, figure: beside(vessel, chart) };
}

export function peak(host, { word, figures, settled, temperatures, peakStep }, store) {
  const [vessel, charts] = [jar(word), figures.map(() => sketch())];
  const [climb, heat] = figures.map(({ data }) => data[0].y);
  const describe = ({ step }) =>
    `${onAverage(settled[step], word)} Energy ${formatNumber(climb[step])}, specific heat ${
      formatNumber(heat[step])
    }.`;
  const handle = warmingHandle({ ...host, temperatures }, store, describe);
  store.watch(({ step, explained }) => {
    vessel.settle(settled[step]);
    const x = temperatures[step];
    const upTo = explained ? Infinity : x;
    const reach = [-1, 1].map((side) => side * TANGENT * temperatures.at(-1));
    const tangent = {
      x: reach.map((warming) => x + warming),
      y: reach.map((warming) => climb[step] + warming * heat[step]),
      line: { color: "var(--tv-accent)", dash: "solid" },
    };
    charts[0].draw(figures[0], { upTo, dots: [{ x, y: climb[step] }], extra: tangent });
    charts[1].draw(figures[1], { upTo, dots: [{ x, y: heat[step] }] });
  }, host.signal);
  return { ...handle, goal: peakStep, figure: beside(vessel, ...charts) };
}
