// A section of the Word lab. It does its drawing only while it is in view.

import { createChart, saveButtons } from "../shared/chart.js";
import { choice } from "../shared/controls.js";
import { el, formatPercent } from "../shared/dom.js";
import { bench } from "./bench.js";
import { createLegend } from "./legend.js";
import { prose, signed } from "./prose.js";
import { nearestStep } from "../shared/slider.js";
import { createStore } from "../shared/store.js";

/**
 * Gives {title, element, lead, watch(draw, move)}; the content is appended to the element.
 * `draw(word)` hears each new word, and `move(word, step, live)` that and each move of the slider.
 */
export function createSection(host, { title = "", source = "", lead = "" }) {
  const heading = el(
    "div.tv-lab-heading",
    {},
    el("h3", {}, title),
    source && el("span.tv-note", {}, source),
  );
  const paragraph = el("p.tv-lab-lead", {}, prose(lead));
  const element = el(
    "section.tv-lab-section.tv-box",
    { "aria-label": title, tabindex: -1 },
    heading,
    paragraph,
  );
  const view = createStore({ isIn: false });
  const observer = new IntersectionObserver((changes) =>
    view.set({ isIn: changes.at(-1).isIntersecting })
  );
  observer.observe(element);
  host.signal.addEventListener("abort", () => observer.disconnect());

  function watch(draw, move) {
    let drawn;
    const refresh = (_, live) => {
      const { word } = bench.state;
      if (!view.state.isIn || !word) return;
      if (word !== drawn) draw(drawn = word);
      move?.(word, host.dial.state.step, live);
    };
    for (const store of [view, bench, host.dial]) store.watch(refresh, host.signal);
  }
  return { title, element, lead: paragraph, watch };
}

/**
 * A section with one chart, of the figures that Python sent as `word[panel]`.
 * `options` names them where there are several. A curve over T gets the slider's marker and live
 * values; any other figure is marked by `mark(chart, shown, panel, step)`, and `onClick(point, shown)`
 * hears its clicks.
 */
export function chartSection(host, { panel, options, mark = null, onClick = null, ...wording }) {
  const section = createSection(host, wording);
  const shown = createStore({ key: Object.keys(options)[0] });
  const [legend, note] = [createLegend(), el("p.tv-lab-finding")];
  let figure, isOverTemperature;
  const chart = createChart(host, {
    onClick: (point) =>
      isOverTemperature ? setTemperature(host, point.x) : onClick?.(point, shown.state.key),
  });

  function draw(word) {
    figure = word[panel].figures[shown.state.key];
    isOverTemperature = String(figure.data[0].x) === String(host.temperatures);
    chart.draw(figure);
    legend.show(figure.data.filter(({ name }) => name));
    note.replaceChildren(...prose(word[panel].note));
  }

  function move(word, step) {
    if (!isOverTemperature) {
      return mark ? mark(chart, shown.state.key, word[panel], step) : chart.mark(null);
    }
    chart.mark(
      host.temperatures[step],
      figure.data.map(({ y, line }) => ({ y: y[step], colour: line.color })),
    );
    const format = figure.layout.yaxis.tickformat?.endsWith("%") ? formatPercent : signed;
    legend.setValues(figure.data.map(({ y }) => format(y[step])));
  }

  section.watch(draw, move);
  shown.watch(() => {
    if (!figure || !bench.state.word) return;
    draw(bench.state.word);
    move(bench.state.word, host.dial.state.step);
  });
  const menu = Object.keys(options).length > 1 &&
    choice(host, { label: "Figure to show", options, field: "key", store: shown });
  const foot = el("div.tv-lab-foot", {}, note, saveButtons(chart, panel));
  section.element.append(el("div.tv-lab-tools", {}, menu, legend.element), chart.element, foot);
  return { ...section, shown };
}

export const setTemperature = (host, temperature) =>
  host.dial.set({ step: nearestStep(host.temperatures, temperature) });
