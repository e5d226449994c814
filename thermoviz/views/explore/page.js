// The player: slider, text and curves. Explore, exported pages and notebooks all show this view.

import { saveButtons } from "../shared/chart.js";
import { choice, projectorButton, seedButton, viewSwitch } from "../shared/controls.js";
import { shareBars, temperatureChart } from "../shared/curves.js";
import { counted, el, setText, symbols } from "../shared/dom.js";
import { inspector } from "./inspector.js";
import { narrate } from "../shared/narration.js";
import { Sheet } from "../shared/sheet.js";
import { temperatureSlider } from "../shared/slider.js";
import { createStore } from "../shared/store.js";
import { textPane } from "../shared/text_pane.js";

export function mount(root, data, host) {
  const sheet = new Sheet(data.sheet);
  const describe = (state) => narrate(sheet, state);
  const pane = textPane(host, sheet, { onPick: (word) => panel.showWord(word) });
  const panel = inspector(host, sheet, pane, data);
  const premise = el(
    "p.tv-note",
    {},
    "Words that the language expected settle, and are struck through.",
  );
  const narration = el("p.tv-narration");
  host.dial.watch((state) => setText(narration, describe(state)), host.signal);

  const heading = el(
    "div.tv-reading-head",
    {},
    el("h1", {}, el("bdi", {}, data.title)),
    el("div.tv-tools", {}, viewSwitch(host), seedButton(host), projectorButton(host)),
  );
  const about = el(
    "p.tv-note.tv-about",
    {},
    [counted(sheet.length, "word"), ...data.notes].join(" · "),
  );
  root.classList.add("tv-player");
  root.append(
    el(
      "div.tv-heat",
      {},
      temperatureSlider(host, { peaks: sheet.peaks, describe }),
      el("div.tv-caption", {}, premise, narration),
    ),
    el("div.tv-reading.tv-box", {}, heading, pane.element, about),
    el("div.tv-side", {}, curvesPanel(host, sheet, data.quantities), panel.element),
  );
}

function curvesPanel(host, sheet, quantities) {
  const shown = createStore({ quantity: Object.keys(quantities)[0] });
  const options = Object.fromEntries(
    Object.entries(quantities).map(([key, { label }]) => [key, label]),
  );
  const chart = temperatureChart(host);
  const meaning = el("p.tv-note");
  shown.watch(({ quantity }) => {
    chart.draw(quantities[quantity].figure);
    meaning.replaceChildren(...symbols(quantities[quantity].meaning));
  });
  return el(
    "section.tv-curves",
    { "aria-label": "Curves" },
    el(
      "div.tv-curves-head",
      {},
      choice(host, { label: "Curves to show", options, field: "quantity", store: shown }),
      saveButtons(chart, "curves"),
    ),
    meaning,
    chart.element,
    shareBars(host, sheet),
  );
}
