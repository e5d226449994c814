// Every word of the text in a table, a page at a time, so that a novel costs no more than a note.

import { CLASSES } from "../shared/classes.js";
import { button } from "../shared/controls.js";
import { counted, el, formatNumber, formatPercent, setText } from "../shared/dom.js";
import { bench, request } from "./bench.js";
import { prose, signed } from "./prose.js";
import { createSection } from "./section.js";
import { unpackArray } from "../shared/sheet.js";

const ROWS = 10;

function columnsOf(host, sheet, keyness) {
  const collator = new Intl.Collator(sheet.language);
  const numeric = (title, value, format = signed) => ({
    title,
    cell: (word) => format(value(word)),
    compare: (a, b) => value(a) - value(b),
  });
  const name = (word) =>
    el(
      "button",
      { type: "button", onclick: () => request({ word: sheet.keys[word] }) },
      el("bdi", { lang: sheet.language }, sheet.spelling(word)),
    );
  const tag = (word) => {
    const { key } = CLASSES[sheet.classes[word]];
    return el(`span.tv-tag.tv-is-${key}`, {}, key);
  };
  return {
    word: {
      title: "Word",
      cell: name,
      compare: (a, b) => collator.compare(sheet.keys[a], sheet.keys[b]),
    },
    kind: { ...numeric("Class", (word) => sheet.classes[word]), cell: tag },
    n_t: numeric("In this text, N_t", (word) => sheet.counts[word]),
    n_v: numeric("Expected, N_v", (word) => sheet.expected[word]),
    b: numeric("Evenness, b", (word) => sheet.b[word]),
    chance: numeric(
      "Chance to settle",
      (word) => sheet.deposition(word, host.dial.state.step),
      formatPercent,
    ),
    peak: numeric("Highest C_V", (word) => sheet.peakHeat[sheet.rows[word]]),
    keyness: numeric("Keyness, G²", (word) => keyness[word]),
  };
}

export function tableSection(host, sheet, keyness) {
  const section = createSection(host, {
    title: "A table of the words",
    lead:
      "Keyness is the log-likelihood G² of corpus tools, with a minus sign for an under-used word. It takes no account of bursts. " +
      "Sort by it, then by each word’s highest C_V, and see where the two disagree.",
  });
  const columns = columnsOf(host, sheet, unpackArray(keyness));
  const [body, count] = [el("tbody"), el("span.tv-note", { role: "status" })];
  const filter = el("input.tv-input", {
    type: "search",
    placeholder: "Filter",
    "aria-label": "Filter the table",
    dir: "auto",
    oninput: arrange,
  });
  const [back, on] = [
    button("Previous", () => turnTo(start - ROWS)),
    button("Next", () => turnTo(start + ROWS)),
  ];
  let [sortedBy, direction, start] = ["keyness", -1, 0];
  let order, sortedAt;

  const headers = Object.entries(columns).map(([key, { title }]) => {
    const onclick = () => {
      direction = key === sortedBy ? -direction : key === "word" ? 1 : -1;
      sortedBy = key;
      arrange();
    };
    return el(
      "th",
      { scope: "col", "data-column": key },
      el("button", { type: "button", onclick }, prose(title)),
    );
  });

  function arrange() {
    const wanted = sheet.lowered(filter.value.trim());
    order = [...sheet.keys.keys()].filter((word) =>
      sheet.lowered(sheet.spelling(word)).includes(wanted)
    );
    order.sort((a, b) => direction * columns[sortedBy].compare(a, b));
    sortedAt = host.dial.state.step;
    for (const header of headers) {
      header.ariaSort = header.dataset.column !== sortedBy
        ? null
        : direction > 0
        ? "ascending"
        : "descending";
    }
    turnTo(0);
  }

  function turnTo(first) {
    start = first;
    const words = order.slice(start, start + ROWS);
    const row = (word) =>
      el(
        "tr",
        {},
        Object.entries(columns).map(([key, { cell }]) =>
          el("td", { "data-column": key }, cell(word))
        ),
      );
    body.replaceChildren(...words.map(row));
    [back.disabled, on.disabled] = [start === 0, start + ROWS >= order.length];
    const range = `${formatNumber(start + 1)}–${formatNumber(start + words.length)}`;
    setText(
      count,
      words.length
        ? `${range} of ${counted(order.length, "word")}`
        : "No word of the text has those letters.",
    );
    markPicked();
  }

  function markPicked() {
    const picked = bench.state.word?.specimen.word;
    [...body.rows].forEach(
      (row, at) => (row.ariaCurrent = sheet.keys[order[start + at]] === picked),
    );
  }

  function move(_, step, live) {
    if (sortedBy === "chance" && !live && step !== sortedAt) return arrange();
    body
      .querySelectorAll('[data-column="chance"]')
      .forEach((cell, at) => setText(cell, columns.chance.cell(order[start + at])));
  }

  section.watch(() => (order ? markPicked() : arrange()), move);
  section.element.append(
    el("div.tv-lab-tools", {}, filter, el("span.tv-lab-pager", {}, count, back, on)),
    el(
      "div.tv-lab-table",
      {},
      el(
        "table",
        { "aria-label": "The words of the text" },
        el("thead", {}, el("tr", {}, headers)),
        body,
      ),
    ),
  );
  return section;
}
