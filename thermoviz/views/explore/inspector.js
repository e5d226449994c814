// The panel under the chart: the strongest keywords and phrases, or the one that was picked.

import { saveButtons } from "../shared/chart.js";
import { CLASSES } from "../shared/classes.js";
import { concordance } from "../shared/concordance.js";
import { temperatureChart } from "../shared/curves.js";
import { counted, el, formatNumber, formatPercent, icon, setText, symbols } from "../shared/dom.js";
import { countedChip, wordChip } from "./boiling.js";

/**
 * `pane` is the text to mark and scroll. Gives {element, showWord(word), find(typed, place)}.
 * @param {Host} host @param {import("../shared/sheet.js").Sheet} sheet @param {Py.ExploreData} data
 */
export function inspector(host, sheet, pane, data) {
  const { wordFigure, changes, doubt } = data;
  const overview = el("div.tv-overview");
  const card = el("div.tv-card", { hidden: "" });
  const announcer = el("div.tv-unseen", { role: "status" });
  const element = el(
    "section.tv-inspector",
    { "aria-label": "Keywords" },
    overview,
    card,
    announcer,
  );
  const chart = temperatureChart(host);
  const chance = el("b");
  const lines = concordance(host, {
    sheet,
    ask: (request) => host.call("explore.lines", { request }),
    onPick: (line) => pane.reveal(line.occurrence),
  });
  let [picked, opener] = [-1, null];

  function open(title, tags, spans, ...content) {
    const fromOverview = overview.contains(document.activeElement);
    if (fromOverview) opener = document.activeElement;
    const closer = el(
      "button.tv-close",
      { type: "button", "aria-label": "Back to the keywords", onclick: close },
      icon("close"),
    );
    const heading = el(
      "div.tv-card-head",
      {},
      el("h2", { lang: sheet.language }, el("bdi", {}, title)),
      tags,
      closer,
    );
    card.replaceChildren(heading, ...content, lines.element);
    lines.show(title, spans.every(([start, stop]) => start < stop) ? spans : undefined);
    [overview.hidden, card.hidden, element.scrollTop] = [true, false, 0];
    if (fromOverview) closer.focus();
    announcer.textContent = `${title}: ${tags[0].textContent}, ${
      counted(spans.length, "occurrence")
    }`;
    pane.select(spans, title);
    host.dial.set({ picked: title });
  }

  function close() {
    const hadFocus = card.contains(document.activeElement);
    [overview.hidden, card.hidden, picked] = [false, true, -1];
    if (hadFocus) opener?.focus();
    pane.select([]);
    host.dial.set({ picked: null });
  }

  /** @param {Py.Dial} state */
  function showChance({ step, keep_step }) {
    if (picked < 0) return;
    const isGone = keep_step >= sheet.settlesAt[picked];
    setText(chance, formatPercent(isGone ? 1 : sheet.deposition(picked, step), 1));
  }

  function showWord(word) {
    picked = word;
    const { key, one } = CLASSES[sheet.classes[word]];
    const facts = [
      ["In this text", "N_t", el("b", {}, formatNumber(sheet.counts[word]))],
      ["Expected", "N_v", el("b", {}, formatNumber(sheet.expected[word]))],
      ["Evenness", "b", el("b", {}, formatNumber(sheet.b[word]))],
      ["Chance to settle", "m/N_t", chance],
    ].map(([words, symbol, value]) =>
      el("div", {}, el("dt", {}, `${words}, `, el("i", {}, symbols(symbol))), el("dd", {}, value))
    );
    const details = el("div.tv-word-details", {}, el("dl.tv-facts", {}, facts), chart.element);
    open(
      sheet.spelling(word),
      [el(`span.tv-tag.tv-is-${key}`, {}, one), saveButtons(chart, "word")],
      sheet.spansOf(word),
      details,
    );
    showChance(host.dial.state);
    const line = { ...wordFigure.data[0].line, color: `var(--tv-${key})` };
    chart.draw({
      layout: { ...wordFigure.layout, meta: `${wordFigure.layout.meta}: ${sheet.spelling(word)}` },
      data: [{ ...wordFigure.data[0], y: sheet.specificHeat(word), line }],
    });
  }

  function findWord(word) {
    showWord(word);
    pane.reveal(sheet.words.indexOf(word));
  }

  function showPhrase({ text, spans }, tag) {
    picked = -1;
    open(text, [el("span.tv-tag", {}, tag)], spans);
  }

  /** Open the card of a word, phrase or number, if the text has it, and give its first place. */
  function show(typed) {
    const [word, spans] = [sheet.find(typed), sheet.spansOfTyped(typed)];
    const phrase = sheet.phrases.find(({ text }) => text === typed);
    if (word >= 0) showWord(word);
    else if (phrase) showPhrase(phrase, "keyphrase");
    else if (spans.length) showPhrase({ text: typed, spans }, "found");
    return spans[0]?.[0];
  }

  function find(typed, place) {
    const first = show(typed);
    pane.reveal(place ?? first);
  }

  const chipOf = (kind) => (word) => wordChip(sheet, word, kind, () => findWord(word));
  /** @param {Py.MarkedPhrase} phrase */
  const phraseChip = (phrase) =>
    countedChip(sheet, "phrase", phrase.text, phrase.spans.length, () => {
      showPhrase(phrase, "keyphrase");
      pane.reveal(phrase.spans[0][0]);
    });
  const section = (title, chips, ...beside) =>
    el(
      "div.tv-list",
      {},
      el("div.tv-list-head", {}, el("h2", {}, title), beside),
      el("div.tv-chips", {}, chips),
    );

  const none = el("p.tv-note", {}, "None: the vocabulary explains every word of this text.");
  // A phrase of one word is often a strongest keyword too, and is listed once.
  const isListed = ({ spans }) =>
    spans.some(
      ([start, stop]) => stop === start + 1 && sheet.strongest.includes(sheet.words[start]),
    );
  const phrases = sheet.phrases.filter((phrase) => !isListed(phrase));
  overview.append(
    doubt && el("p.tv-doubt", {}, doubt),
    ...changes.map(({ title, words }) => section(title, words.map(chipOf("plain")))),
    section(
      "Strongest keywords",
      sheet.strongest.length ? sheet.strongest.map(chipOf("word")) : [none],
      finder(sheet, "Find a word", find),
    ),
    phrases.length ? section("Keyphrases", phrases.map(phraseChip)) : "",
    el("p.tv-note", {}, "Pick any word, here or in the text, to see why it settles or stays."),
  );
  // Ahead of the projector view, which the next Escape leaves.
  const escape = (event) => {
    const isForMenu = document.querySelector(":popover-open, [role=dialog], [role=listbox]");
    if (event.key !== "Escape" || card.hidden || isForMenu) return;
    if (host.dial.state.projector) event.stopPropagation();
    close();
  };
  document.addEventListener("keydown", escape, { capture: true, signal: host.signal });
  host.dial.watch(showChance, host.signal);
  if (host.dial.state.picked) show(host.dial.state.picked);
  return { element, showWord, find };
}

/** A box for a word, phrase or number. `found(typed)` hears of one that the text has. */
export function finder(sheet, label, found) {
  const input = el("input.tv-input", {
    type: "search",
    placeholder: label,
    "aria-label": label,
    oninput: () => input.setCustomValidity(""),
  });
  const onsubmit = (event) => {
    event.preventDefault();
    if (sheet.spansOfTyped(input.value).length) {
      found(input.value.trim());
      input.value = "";
    } else {
      input.setCustomValidity("That is not in this text.");
      input.reportValidity();
    }
  };
  return el("form.tv-finder", { onsubmit }, input);
}
