// Every word of the text on one chart.

import { createChart, saveButtons } from "../shared/chart.js";
import { el } from "../shared/dom.js";
import { request } from "./bench.js";
import { createLegend } from "./legend.js";
import { createSection } from "./section.js";

export function mapSection(host, sheet, figure) {
  const section = createSection(host, {
    title: "A map of the words",
    lead:
      "Words on the diagonal are used as often as expected. The further to its left, the more the text over-uses a word. " +
      "Click a dot to pick it; words that would overlap share one.",
  });
  const chart = createChart(host, {
    onClick: ({ customdata }) => request({ word: sheet.keys[customdata] }),
  });
  const legend = createLegend();
  legend.show(figure.data);
  let drawing;
  section.watch(({ specimen }) => {
    drawing ??= chart.draw(figure);
    chart.mark(null, [{ x: specimen.n_v, y: specimen.n_t, colour: "none" }]);
  });
  section.element.classList.add("tv-lab-map");
  const note = el(
    "p.tv-lab-finding",
    {},
    "The violet ring is your word. The table below has the same words, for the keyboard.",
  );
  section.element.append(
    legend.element,
    chart.element,
    el("div.tv-lab-foot", {}, note, saveButtons(chart, "map")),
  );
  return section;
}
