// The first screen of both of Compare's views: a slider over the texts, and a box beside them.

import { el } from "../shared/dom.js";

export const upperPart = (slider, tools, sides, summary) =>
  el(
    "div.tv-compare-upper",
    {},
    el("div.tv-compare-heat", {}, slider, el("div.tv-compare-tools", {}, tools)),
    sides.map((side) => side.element),
    el("div.tv-compare-summary.tv-box", {}, summary),
  );

/** A pane under its title. `share` and `about` are for the caller to fill. */
export function sideBox(title, pane) {
  const [share, about] = [el("span.tv-compare-share"), el("p.tv-note.tv-compare-about")];
  const head = el("div.tv-compare-head", {}, el("h2", { title }, el("bdi", {}, title)), share);
  return { share, about, element: el("div.tv-compare-side.tv-box", {}, head, pane.element, about) };
}
