// The stages with a jar beside a curve: energy, energy against entropy, and the peak.

import { el } from "../shared/dom.js";
import { unpackArray } from "../shared/sheet.js";
import { countHandle, warmingHandle } from "./handles.js";
import { jar } from "./jar.js";
import { sketch } from "./sketch.js";

/** @typedef {import("./stages.js").Scene} Scene */

// Room under the lowest curve, as the picture draws back to keep it in view.
const HEADROOM = 1.08;
// The ruler laid on the energy curve reaches this share of the axis to each side.
const TANGENT = 0.12;

const beside = (vessel, ...charts) =>
  el(
    "div.tv-lesson-pair",
    {},
    vessel.element,
    el("div.tv-lesson-stack", {}, charts.map((chart) => chart.element)),
  );

/** @param {Py.EnergyStage} data @param {Scene} scene */
export function energy({ word, figure, floor }, scene) {
  const { host, store, say } = scene;
  const [vessel, chart] = [jar(word, say), sketch(scene, figure, { legend: true })];
  const [valley] = figure.data;
  const energyAt = (m) => valley.y[valley.x.indexOf(m)];
  const describe = (m) => `${say("energy")}: ${say.number(energyAt(m))}.`;
  const handle = countHandle(scene, { label: say("settled"), min: 1, max: word.count, describe });
  store.watch(({ count, phase }) => {
    vessel.settle(count);
    const dots = [{ x: count, y: energyAt(count) }];
    chart.draw(phase === "explain" ? { dots } : { dots, data: [valley], upTo: count });
  }, host.signal);
  return { ...handle, goal: floor, figure: beside(vessel, chart) };
}

/** @param {Py.FreeEnergyStage} data @param {Scene} scene */
export function freeEnergy({ word, figure, temperatures, settled, lowest, ...tables }, scene) {
  const { host, store, say } = scene;
  const [vessel, chart] = [jar(word, say), sketch(scene, figure, { legend: true })];
  const [energyLine, pullLine, sumLine] = figure.data;
  const [pulls, sums] = [tables.pulls, tables.sums].map(unpackArray);
  const row = (table, step) =>
    table.subarray(step * sumLine.x.length, (step + 1) * sumLine.x.length);
  const describe = ({ step }) =>
    `${vessel.caption(settled[step])}. ${say("free_energy")}: ${say.number(lowest[step])}.`;
  const handle = warmingHandle(scene, describe, temperatures);
  store.watch(({ step }) => {
    vessel.settle(settled[step]);
    const [floor, ceiling] = figure.layout.yaxis.range;
    chart.draw({
      data: [energyLine, { ...pullLine, y: row(pulls, step) }, { ...sumLine, y: row(sums, step) }],
      range: [Math.min(floor, HEADROOM * Math.min(...row(pulls, step))), ceiling],
      dots: [{ x: settled[step], y: lowest[step] }],
      at: `T = ${say.local(temperatures[step])}`,
    });
  }, host.signal);
  return { ...handle, figure: beside(vessel, chart) };
}

/** @param {Py.PeakStage} data @param {Scene} scene */
export function peak({ word, figures, settled, temperatures, peakStep }, scene) {
  const { host, store, say } = scene;
  const [vessel, charts] = [jar(word, say), figures.map((figure) => sketch(scene, figure))];
  const [climb, heat] = figures.map(({ data }) => data[0].y);
  const describe = ({ step }) =>
    `${vessel.caption(settled[step])}. ${say("energy")}: ${say.number(climb[step])}. ` +
    `${say("heat")}: ${say.number(heat[step])}.`;
  const handle = warmingHandle(scene, describe, temperatures);
  store.watch(({ step, phase }) => {
    vessel.settle(settled[step]);
    const x = temperatures[step];
    const upTo = phase === "explain" ? Infinity : x;
    const reach = [-1, 1].map((side) => side * TANGENT * temperatures.at(-1));
    const tangent = {
      x: reach.map((warming) => x + warming),
      y: reach.map((warming) => climb[step] + warming * heat[step]),
      line: { color: "var(--tv-accent)", dash: "solid" },
    };
    charts[0].draw({ upTo, dots: [{ x, y: climb[step] }], extra: tangent });
    charts[1].draw({ upTo, dots: [{ x, y: heat[step] }] });
  }, host.signal);
  return { ...handle, goal: peakStep, figure: beside(vessel, ...charts) };
}
