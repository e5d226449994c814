// The player: slider, text and curves. Explore, exported pages and notebooks all show this view.

import { saveButtons } from "../shared/chart.js";
import { choice, projectorButton, seedButton, viewSwitch } from "../shared/controls.js";
import { shareBars, temperatureChart } from "../shared/curves.js";
import { counted, el, setText, symbols } from "../shared/dom.js";
import { memorise, recall } from "../shared/memory.js";
import { narrate } from "../shared/narration.js";
import { Sheet } from "../shared/sheet.js";
import { temperatureSlider } from "../shared/slider.js";
import { textPane } from "../shared/text_pane.js";
import { gist, keepControl, keptShare, wordList } from "./boiling.js";
import { contents, themes } from "./book.js";
import { inspector } from "./inspector.js";
import { whenShown } from "./tabs.js";

const PREMISE = "Words that the language expected settle, and are struck through.";
// What belongs to one text, and so does not pass to the next.
const OF_ONE_TEXT = { picked: null, keep_step: 0, sentences: null, themes: "" };
let lastText;

/** @param {HTMLElement} root @param {Py.ExploreData} data @param {Host} host */
export function mount(root, data, host) {
  const { dial, signal } = host;
  const sheet = new Sheet(data.sheet);
  if ((lastText ?? sheet.id) !== sheet.id) dial.set(OF_ONE_TEXT);
  if (!data.hasParts) dial.set({ panel: "curves" });
  lastText = sheet.id;

  const pane = textPane(host, sheet, { onPick: (word) => panel.showWord(word) });
  /** The text, for whatever points into it. */
  const text = {
    select: pane.select,
    reveal(place) {
      if (dial.state.reading !== "text") dial.set({ reading: "text" });
      pane.reveal(place);
    },
  };
  const panel = inspector(host, sheet, text, data);

  const describe = (state) => narrate(sheet, state);
  const [premise, narration] = [el("p.tv-note"), el("p.tv-narration")];
  dial.watch((state) => {
    const kept = `Boiled down to ${keptShare(data, state)}: the words that tell least are gone.`;
    setText(premise, state.keep_step ? kept : PREMISE);
    setText(narration, describe(state));
  }, signal);

  root.classList.add("tv-player");
  root.append(
    el(
      "div.tv-heat",
      {},
      temperatureSlider(host, { peaks: sheet.peaks, describe }),
      el("div.tv-caption", {}, premise, narration),
    ),
    readingPanel(host, sheet, data, pane.element, text, panel),
    el("div.tv-side.tv-box", {}, sidePanels(host, sheet, data, text, panel), panel.element),
  );
  // A line of Corpus's concordance leads here.
  const line = recall("arriving at");
  memorise("arriving at", null);
  if (line) panel.find(line.match, line.occurrence);
}

/** @param {Host} host @param {Sheet} sheet @param {Py.ExploreData} data */
function readingPanel(host, sheet, data, pane, text, panel) {
  const [views, seed, keep] = [viewSwitch(host), seedButton(host), keepControl(host, data)];
  const summary = gist(host, sheet, data, text);
  host.dial.watch(({ reading }, live) => {
    if (live) return;
    for (const part of [pane, views, seed]) part.hidden = reading !== "text";
    [keep.hidden, summary.control.hidden] = [reading === "gist", reading !== "gist"];
  }, host.signal);
  const about = [counted(sheet.length, "word"), ...data.notes].join(" · ");
  const options = { text: "Text", words: "Word list", gist: "Gist" };
  return el(
    "div.tv-reading.tv-box",
    {},
    el(
      "div.tv-reading-head",
      {},
      el("h1", {}, el("bdi", {}, data.title)),
      el("div.tv-tools", {}, views, seed, projectorButton(host)),
      el("p.tv-note.tv-about", {}, about),
    ),
    pane,
    whenShown(host, "reading", "words", () => wordList(host, sheet, data, panel.showWord)),
    whenShown(host, "reading", "gist", summary.build),
    el(
      "div.tv-boiling",
      {},
      keep,
      summary.control,
      choice(host, { label: "Read it as", options, field: "reading" }),
    ),
  );
}

/** @param {Host} host @param {Sheet} sheet @param {Py.ExploreData} data */
function sidePanels(host, sheet, data, text, panel) {
  const curves = whenShown(host, "panel", "curves", () => curvesPanel(host, sheet, data));
  if (!data.hasParts) return el("div.tv-panels", {}, curves);
  let asked;
  const book = () => data.book ?? (asked ??= host.call("explore.book", {}));
  const options = { curves: "Curves", contents: "Contents", themes: "Themes" };
  const tabs = choice(host, { label: "Beside the text", options, field: "panel" });
  tabs.classList.add("tv-tabs");
  return el(
    "div.tv-panels",
    {},
    tabs,
    curves,
    whenShown(host, "panel", "contents", async () => contents(sheet, await book(), text)),
    whenShown(host, "panel", "themes", async () => themes(host, sheet, await book(), panel.find)),
  );
}

/** @param {Host} host @param {Sheet} sheet @param {Py.ExploreData} data */
function curvesPanel(host, sheet, { quantities }) {
  const options = Object.fromEntries(
    Object.entries(quantities).map(([key, { label }]) => [key, label]),
  );
  const chart = temperatureChart(host);
  const meaning = el("p.tv-note");
  let shown;
  host.dial.watch(({ curves }) => {
    if (curves === shown) return;
    shown = curves;
    chart.draw(quantities[curves].figure);
    meaning.replaceChildren(...symbols(quantities[curves].meaning));
  }, host.signal);
  return el(
    "section.tv-curves",
    { "aria-label": "Curves" },
    el(
      "div.tv-curves-head",
      {},
      choice(host, { label: "Curves to show", options, field: "curves" }),
      saveButtons(chart, "curves"),
    ),
    meaning,
    chart.element,
    shareBars(host, sheet),
  );
}
