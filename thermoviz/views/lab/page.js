// The Word lab: a bar that stays in reach, the word's numbers, and the figures in reading order.

import { el, formatNumber, formatPercent, setText } from "../shared/dom.js";
import { Sheet, unpackArray } from "../shared/sheet.js";
import { temperatureSlider } from "../shared/slider.js";
import { balanceSection } from "./balance.js";
import { openBench } from "./bench.js";
import { chips, companionPicker, numberBoxes, wordClass, wordPicker } from "./picker.js";
import { chartSection, prose, section } from "./section.js";
import { tableSection } from "./table.js";
import { LIMITS, PARTS, SECTIONS } from "./wording.js";

/** @param {HTMLElement} root @param {Py.LabData} data @param {Host} host */
export function mount(root, data, host) {
  const [sheet, bench] = [new Sheet(data.sheet), openBench(host)];
  const parts = sections(host, bench, sheet, data);
  const outcome = el("p.tv-lab-outcome");
  const describe = ({ step }) => inWords(bench.shown.state.word, step);
  host.dial.watch((dial) => setText(outcome, describe(dial)), host.signal);
  // A new word changes what the slider tells a screen reader, too.
  bench.watch(() => host.dial.set({}));
  const slider = temperatureSlider(host, { peaks: sheet.peaks, describe });
  const picker = wordPicker(bench, sheet);
  const side = [
    wordClass(bench),
    numberBoxes(bench, data.ranges),
    chips(bench, "Try a word", data.typical),
    chips(bench, "Or a preset", data.presets),
    contents(host, parts),
  ];
  const article = PARTS.flatMap(({ title, about }, at) => [
    el("div.tv-lab-part", {}, el("h2", {}, title), el("p.tv-note", {}, about)),
    ...parts[at],
  ]);
  root.classList.add("tv-lab");
  root.append(
    el("div.tv-lab-bar", {}, picker.element, slider, outcome),
    picker.reason,
    el("div.tv-lab-side", {}, side),
    el("div.tv-lab-article", {}, article),
  );
}

/**
 * A list for each of `PARTS`.
 * @param {Host} host @param {import("./bench.js").Bench} bench @param {Py.LabData} data
 */
function sections(host, bench, sheet, data) {
  /** @param {"warming" | "peak" | "together" | "bursts" | "potentials" | "exact"} key */
  const chart = (key, options = {}) =>
    chartSection(host, bench, SECTIONS[key], (word) => word[key], options);
  function tryRatio({ x, y, z }) {
    const { numbers } = bench.shown.state.word;
    const n_v = Number(((z === undefined ? x : y) * numbers.n_t).toPrecision(3));
    const { min, max } = data.ranges.n_v;
    bench.pickNumbers({ ...numbers, n_v: Math.min(Math.max(n_v, min), max) });
  }
  /** @param {Py.LabWord} word */
  const map = ({ ring }) => ({
    figures: { map: { ...data.map, data: [...data.map.data, ring] } },
    note: SECTIONS.map.note,
  });
  const pickDot = ({ customdata }) => bench.pickWord(customdata);
  const point = ([claim, reason]) => el("li", {}, el("b", {}, claim), " ", prose(reason));
  const limits = Object.entries(LIMITS).map(([title, points]) =>
    list("h4", title, Object.entries(points).map(point))
  );
  return [[
    balanceSection(host, bench, SECTIONS.balance),
    chart("warming"),
    chart("peak", { onClick: tryRatio }),
  ], [
    chart("together", { below: companionPicker(bench, sheet, data.mostBeside) }),
    chartSection(host, bench, SECTIONS.map, map, { onClick: pickDot }),
    tableSection(host, bench, SECTIONS.table, sheet, unpackArray(data.keyness)),
  ], [
    chart("bursts", { below: chips(bench, "From bursty to even", data.burstyToEven) }),
    chart("potentials"),
    chart("exact"),
    section(host, bench, SECTIONS.limits, {}, el("div.tv-lab-limits", {}, limits)),
  ]];
}

const list = (tag, title, items) =>
  el("div", {}, el(`${tag}.tv-lab-label`, {}, title), el("ul", {}, items));

/** @param {Py.LabWord | null} word */
function inWords(word, step) {
  if (!word) return "";
  const [share, { n_t }] = [word.balance.deposition[step], word.numbers];
  if (n_t === 1) return `Its one occurrence settles with a chance of ${formatPercent(share)}.`;
  const [settled, all] = [Number((share * n_t).toFixed(2)), n_t].map(formatNumber);
  return `On average ${settled} of its ${all} occurrences settle: ${formatPercent(share)}.`;
}

/** The list of sections, with the one that crosses the middle of the window marked. */
function contents(host, parts) {
  const buttons = new Map();
  const observer = new IntersectionObserver((changes) => {
    const current = changes.findLast((change) => change.isIntersecting)?.target;
    if (current) buttons.forEach((button, element) => (button.ariaCurrent = element === current));
  }, { rootMargin: "-50% 0px" });
  host.signal.addEventListener("abort", () => observer.disconnect());
  function entry(element) {
    const onclick = () => {
      element.scrollIntoView();
      element.focus({ preventScroll: true });
    };
    buttons.set(element, el("button", { type: "button", onclick }, element.ariaLabel));
    observer.observe(element);
    return el("li", {}, buttons.get(element));
  }
  const lists = PARTS.map(({ title }, at) => list("p", title, parts[at].map(entry)));
  return el("nav.tv-lab-contents", { "aria-label": "On this page" }, lists);
}
