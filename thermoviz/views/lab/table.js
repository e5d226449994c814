// Every word of the text in a table, a page at a time, so that a novel costs no more than a note.

import { CLASSES } from "../shared/classes.js";
import { button } from "../shared/controls.js";
import { counted, el, formatNumber, formatPercent, setText } from "../shared/dom.js";
import { NUMBERS } from "./picker.js";
import { prose, section, signed } from "./section.js";

const ROWS = 10;

/**
 * @param {Host} host @param {import("./bench.js").Bench} bench
 * @param {import("../shared/sheet.js").Sheet} sheet
 */
export function tableSection(host, bench, wording, sheet, keyness) {
  const { compare } = new Intl.Collator(sheet.language);
  function name(word) {
    const onclick = () => bench.pickWord(sheet.keys[word]);
    const text = el("bdi", { lang: sheet.language }, sheet.spelling(word));
    return el("button", { type: "button", onclick }, text);
  }
  const tag = (classId) =>
    el(`span.tv-tag.tv-is-${CLASSES[classId].key}`, {}, CLASSES[classId].key);
  const chance = (word) => sheet.deposition(word, host.dial.state.step);
  const columns = {
    word: { title: "Word", value: (word) => word, format: name },
    kind: { title: "Class", value: (word) => sheet.classes[word], format: tag },
    n_t: { title: NUMBERS.n_t, value: (word) => sheet.counts[word] },
    n_v: { title: NUMBERS.n_v, value: (word) => sheet.expected[word] },
    b: { title: NUMBERS.b, value: (word) => sheet.b[word] },
    chance: { title: "Chance to settle", value: chance, format: formatPercent },
    peak: { title: "Highest C_V", value: (word) => sheet.peakHeat[sheet.rows[word]] },
    keyness: { title: "Keyness, G²", value: (word) => keyness[word] },
  };
  const [body, count] = [el("tbody"), el("span.tv-note", { role: "status" })];
  const labelled = { placeholder: "Filter", "aria-label": "Filter the table", dir: "auto" };
  const filter = el("input.tv-input", { type: "search", oninput: arrange, ...labelled });
  const back = button("Previous", () => turnTo(start - ROWS));
  const on = button("Next", () => turnTo(start + ROWS));
  let [sortedBy, isRising, start] = ["keyness", false, 0];
  let order, sortedAt;

  const headers = Object.entries(columns).map(([key, { title }]) => {
    const onclick = () => {
      [isRising, sortedBy] = [key === sortedBy ? !isRising : key === "word", key];
      arrange();
    };
    const sorter = el("button", { type: "button", onclick }, prose(title));
    return el("th", { scope: "col", "data-column": key }, sorter);
  });

  function arrange() {
    const [wanted, { value }] = [sheet.lowered(filter.value), columns[sortedBy]];
    const rising = (a, b) =>
      sortedBy === "word" ? compare(sheet.keys[a], sheet.keys[b]) : value(a) - value(b);
    order = [...sheet.keys.keys()]
      .filter((word) => sheet.lowered(sheet.spelling(word)).includes(wanted))
      .sort((a, b) => (isRising ? rising(a, b) : rising(b, a)));
    sortedAt = host.dial.state.step;
    const way = isRising ? "ascending" : "descending";
    for (const header of headers) header.ariaSort = header.dataset.column === sortedBy ? way : null;
    turnTo(0);
  }

  function turnTo(first) {
    start = first;
    const words = order.slice(start, start + ROWS);
    const cell = (word, [key, { value, format = signed }]) =>
      el("td", { "data-column": key }, format(value(word)));
    const row = (word) => el("tr", {}, Object.entries(columns).map((each) => cell(word, each)));
    body.replaceChildren(...words.map(row));
    [back.disabled, on.disabled] = [start === 0, start + ROWS >= order.length];
    const range = `${formatNumber(start + 1)}–${formatNumber(start + words.length)}`;
    const place = `${range} of ${counted(order.length, "word")}`;
    setText(count, words.length ? place : "No word of the text has those letters.");
    markPicked();
  }

  function markPicked() {
    const picked = bench.shown.state.word?.key;
    [...body.rows].forEach((row, at) => row.ariaCurrent = sheet.keys[order[start + at]] === picked);
  }

  function move(step, live) {
    if (sortedBy === "chance" && !live && step !== sortedAt) return arrange();
    const cells = body.querySelectorAll('[data-column="chance"]');
    cells.forEach((cell, at) => setText(cell, formatPercent(chance(order[start + at]))));
  }

  const head = el("thead", {}, el("tr", {}, headers));
  return section(
    host,
    bench,
    wording,
    { draw: () => (order ? markPicked() : arrange()), move },
    el("div.tv-lab-tools", {}, filter, el("span.tv-lab-pager", {}, count, back, on)),
    el("div.tv-lab-table", {}, el("table", { "aria-label": "The words of the text" }, head, body)),
  );
}
