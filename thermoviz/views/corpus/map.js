// The Map tab: documents placed by distance, and the nearest of the one that is picked.

import { moveWithArrows } from "../shared/concordance.js";
import { button, choice } from "../shared/controls.js";
import { el } from "../shared/dom.js";
import { ask, chosen, columnMenu, drawing, follow, note, statusLine } from "./parts.js";

const KINDS = { subject: "By subject", style: "By style" };

/** @param {Host} host @param {Py.CorpusData} data */
export function mapTab(host, data) {
  const { groupColumns, language } = data;
  const pick = (document) => host.dial.set({ document });
  const onClick = ({ customdata }) => pick(customdata);
  const { chart, element } = drawing(host, data, "map", () => settings, { onClick });
  const [status, nearStatus] = [statusLine(), statusLine()];
  const onchange = () => pick(menu.value ? Number(menu.value) : null);
  const menu = el("select.tv-input", { "aria-label": "Document", onchange });
  const open = button(
    "Open in Explore",
    () => host.call("corpus.explore", { document: Number(menu.value) }),
  );
  const hint = note(
    "Click a point to list its nearest documents, and the words that make them near.",
  );
  const list = el("ol.tv-corpus-nearest", {
    "aria-label": "Nearest documents",
    onkeydown: moveWithArrows,
  });
  const side = el(
    "div.tv-corpus-side",
    {},
    el("div.tv-corpus-pick", {}, menu, open),
    hint,
    nearStatus,
    list,
  );
  const body = el("div.tv-corpus-split.tv-box", { hidden: "" }, element, side);
  /** @type {Py.CorpusMap | undefined} */
  let map;
  let settings = {};

  /** @param {Py.NearDocument} near */
  function item({ document, name, distance, words }, place) {
    const attributes = {
      type: "button",
      tabindex: place ? -1 : 0,
      onclick: () => (menu.focus(), pick(document)),
    };
    const shared = el("small", { lang: language }, words.join(", ") || "No word stands out.");
    const far = el("small", { title: "Distance" }, distance.toFixed(2));
    return el("li", {}, el("button", attributes, el("bdi", {}, name), far, shared));
  }

  async function showPicked() {
    const { document, alike: kind } = host.dial.state;
    const row = map?.documents.indexOf(document) ?? -1;
    [menu.value, open.hidden, hint.hidden] = [row < 0 ? "" : document, row < 0, row >= 0];
    chart.mark(null, row < 0 ? [] : [{ x: map.x[row], y: map.y[row], colour: "var(--tv-ink)" }]);
    list.replaceChildren();
    if (row < 0) return;
    const nearest = await ask(host, "corpus.nearest", { document, kind }, nearStatus);
    if (menu.value === String(document)) list.replaceChildren(...(nearest ?? []).map(item));
  }

  const argumentsOf = ({ alike, by }) => ({ kind: alike, by: chosen(by, groupColumns) });
  follow(host, "map", argumentsOf, async (args) => {
    if (!map) status.textContent = "Placing the documents…";
    map = await ask(host, "corpus.points", args, status);
    body.hidden = !map?.documents.length;
    if (body.hidden) return;
    if (!menu.length) {
      const options = map.documents.map((value, row) => el("option", { value }, map.names[row]));
      menu.append(el("option", { value: "" }, "Pick a document"), ...options);
    }
    settings = { alike: args.kind, by: args.by };
    chart.draw(map.figure);
    showPicked();
  });
  follow(host, "map", ({ document }) => ({ document }), showPicked);
  const controls = [
    choice(host, { label: "Place documents", options: KINDS, field: "alike" }),
    groupColumns.length > 0 && columnMenu(host, "Colour by", "by", groupColumns),
  ];
  return [el("div.tv-corpus-bar", {}, controls, status), body];
}
