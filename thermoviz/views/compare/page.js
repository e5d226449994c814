// The Compare page: one slider over two panes and their curves; below them, word by word.

import { saveButtons } from "../shared/chart.js";
import { wordContexts, wordTable } from "./words.js";
import { wordScatter } from "./scatter.js";
import { choice, seedButton, viewSwitch } from "../shared/controls.js";
import { temperatureChart } from "../shared/curves.js";
import { counted, el, formatNumber, formatPercent, setText } from "../shared/dom.js";
import { Sheet } from "../shared/sheet.js";
import { temperatureSlider } from "../shared/slider.js";
import { createStore } from "../shared/store.js";
import { textPane } from "../shared/text_pane.js";

const CURVES = { all: "All words", function: "Function", common: "Common", keyword: "Keywords" };
const CHIPS = 10;

export function mount(root, data, host) {
  // The key of the word that every part shows, and the side on which it was clicked, if any.
  const picked = createStore({ key: null, from: null });
  const pick = (key, from = null) => picked.set({ key, from });
  const sides = data.sides.map((side, number) => createSide(host, side, number, picked, pick));
  const describe = (state) =>
    sides
      .map(({ title, sheet }) => `${title}: ${formatPercent(shareStruck(sheet, state))} struck.`)
      .join(" ");

  const slider = temperatureSlider(host, { describe });
  const upper = el(
    "div.tv-compare-upper",
    {},
    el(
      "div.tv-compare-heat",
      {},
      slider,
      el("div.tv-compare-tools", {}, viewSwitch(host), seedButton(host)),
    ),
    sides.map((side) => side.element),
    el(
      "div.tv-compare-summary.tv-box",
      {},
      curvesPanel(host, data.curves, sides),
      chipLists(data.tables, sides, pick),
    ),
  );
  const lower = el(
    "div.tv-compare-lower",
    {},
    wordScatter(host, data.scatter, picked, pick),
    wordTable(host, data, picked, pick),
    wordContexts(data, sides, picked, pick),
  );
  if (data.oneText) scrollTogether(sides.map(({ element }) => element.querySelector(".tv-text")));
  root.classList.add("tv-compare");
  root.append(upper, lower);
  root.addEventListener("keydown", ({ key }) => key === "Escape" && pick(null));
}

const shareStruck = (sheet, state) =>
  sheet.tally(state).struck.reduce((sum, count) => sum + count) / sheet.length;

/** Whichever pane the user last touched leads, so that neither follows the other's echo. */
function scrollTogether(scrollers) {
  let leader;
  scrollers.forEach((scroller, number) => {
    const other = scrollers[1 - number];
    for (const type of ["pointermove", "pointerdown", "keydown"]) {
      scroller.parentElement.addEventListener(type, () => (leader = scroller));
    }
    scroller.addEventListener(
      "scroll",
      () => {
        if (leader === scroller) {
          other.scrollTop = (scroller.scrollTop * other.scrollHeight) / scroller.scrollHeight;
        }
      },
      { passive: true },
    );
  });
}

const lineOf = (number) => el(`span.tv-compare-line.tv-compare-line-${number}`);

function createSide(host, { title, note, sheet: packed }, number, picked, pick) {
  const sheet = new Sheet(packed);
  const pane = textPane(host, sheet, {
    label: `The words: ${title}`,
    onPick: (word) => pick(sheet.keys[word], number),
  });
  const [share, about] = [el("span.tv-compare-share"), el("p.tv-note.tv-compare-about")];
  const head = el("div.tv-compare-head", {}, el("h2", { title }, el("bdi", {}, title)), share);
  let [word, spans] = [-1, []];

  function showFacts(state) {
    setText(share, `${formatPercent(shareStruck(sheet, state))} struck`);
    const { key } = picked.state;
    if (key === null) return setText(about, `${counted(sheet.length, "word")} · ${note}`);
    if (!spans.length) return setText(about, `“${key}” is not in this text`);
    if (word < 0) return setText(about, `“${key}”: ${formatNumber(spans.length)} in this text`);
    const chance = formatPercent(sheet.deposition(word, state.step));
    const [count, expected] = [sheet.counts[word], sheet.expected[word]].map(formatNumber);
    setText(
      about,
      `“${key}”: ${count} in this text, ${expected} expected, ${chance} chance to settle`,
    );
  }

  picked.watch(({ key, from }) => {
    word = sheet.keys.indexOf(key);
    spans = sheet.spansOfTyped(key ?? "");
    pane.select(spans);
    if (spans.length && from !== number) pane.reveal(spans[0][0]);
    showFacts(host.dial.state);
  });
  host.dial.watch(showFacts, host.signal);
  const element = el("div.tv-compare-side.tv-box", {}, head, pane.element, about);
  return { title, sheet, pane, element };
}

function curvesPanel(host, figures, sides) {
  const shown = createStore({ words: "all" });
  const chart = temperatureChart(host);
  shown.watch(({ words }) => chart.draw(figures[words]));
  const legend = sides.map(({ title }, number) =>
    el("li", {}, lineOf(number), el("bdi", {}, title))
  );
  return el(
    "section.tv-compare-curves",
    { "aria-label": "Specific heat" },
    el(
      "div.tv-compare-row",
      {},
      el("h2", {}, "Specific heat"),
      saveButtons(chart, "comparison"),
    ),
    choice(host, { label: "Words to sum over", options: CURVES, field: "words", store: shown }),
    chart.element,
    el("ul.tv-compare-legend", {}, legend),
  );
}

/** The words that each pane marks, and the leading shared ones. */
function chipLists(tables, sides, pick) {
  function list({ heading, rows }, number) {
    const sheet = sides[number]?.sheet;
    const keys = sheet
      ? sheet.strongest.map((word) => sheet.keys[word])
      : rows.slice(0, CHIPS).map(([key]) => key);
    const chip = (key) =>
      el(
        `button.tv-chip${sheet ? ".tv-chip-word" : ""}`,
        { type: "button", onclick: () => pick(key) },
        el("bdi", {}, key),
      );
    return [
      el("h2", { title: heading }, heading),
      keys.length ? el("div.tv-chips", {}, keys.map(chip)) : el("p.tv-note", {}, "None"),
    ];
  }
  return el(
    "section.tv-compare-chips",
    { "aria-label": "The most telling words" },
    tables.flatMap(list),
  );
}
