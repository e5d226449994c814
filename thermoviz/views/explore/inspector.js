// The panel under the chart: the strongest keywords and phrases, or the one that was picked.

import { CLASSES } from "../shared/classes.js";
import { contextList } from "../shared/contexts.js";
import { temperatureChart } from "../shared/curves.js";
import { counted, el, formatNumber, formatPercent, icon, setText, symbols } from "../shared/dom.js";

/** `pane` is the text pane to mark and scroll. Gives {element, showWord(word)}. */
export function inspector(host, sheet, pane, { wordFigure, changes }) {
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
  let [picked, opener] = [-1, null];

  function open(title, tag, spans, ...content) {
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
      tag,
      closer,
    );
    card.replaceChildren(heading, ...content, contextList(sheet, spans, pane.reveal));
    [overview.hidden, card.hidden, element.scrollTop] = [true, false, 0];
    if (fromOverview) closer.focus();
    announcer.textContent = `${title}: ${tag.textContent}, ${counted(spans.length, "occurrence")}`;
    pane.select(spans);
  }

  function close() {
    const hadFocus = card.contains(document.activeElement);
    [overview.hidden, card.hidden, picked] = [false, true, -1];
    if (hadFocus) opener?.focus();
    pane.select([]);
  }

  function showChance({ step }) {
    if (picked >= 0) setText(chance, formatPercent(sheet.deposition(picked, step), 1));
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
      el(`span.tv-tag.tv-is-${key}`, {}, one),
      sheet.spansOf(word),
      details,
    );
    showChance(host.dial.state);
    const line = { ...wordFigure.data[0].line, color: `var(--tv-${key})` };
    chart.draw({
      ...wordFigure,
      data: [{ ...wordFigure.data[0], y: sheet.specificHeat(word), line }],
    });
  }

  function findWord(word) {
    showWord(word);
    pane.reveal(sheet.words.indexOf(word));
  }

  function findPhrase({ text, spans }, tag = "keyphrase") {
    open(text, el("span.tv-tag", {}, tag), spans);
    pane.reveal(spans[0][0]);
  }

  const chip = (kind, text, count, onclick) =>
    el(
      `button.tv-chip.${kind}`,
      { type: "button", onclick },
      el("bdi", { lang: sheet.language }, text),
      el("small", {}, formatNumber(count)),
    );
  const wordChip = (kind) => (word) =>
    chip(kind, sheet.spelling(word), sheet.counts[word], () => findWord(word));
  const phraseChip = (phrase) =>
    chip("tv-chip-phrase", phrase.text, phrase.spans.length, () => findPhrase(phrase));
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
    ...changes.map(({ title, words }) => section(title, words.map(wordChip("tv-chip-plain")))),
    section(
      "Strongest keywords",
      sheet.strongest.length ? sheet.strongest.map(wordChip("tv-chip-word")) : [none],
      finder(sheet, findWord, findPhrase),
    ),
    phrases.length ? section("Keyphrases", phrases.map(phraseChip)) : "",
    el("p.tv-note", {}, "Pick any word, here or in the text, to see why it settles or stays."),
  );
  card.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    close();
  });
  host.dial.watch(showChance, host.signal);
  return { element, showWord };
}

function finder(sheet, findWord, findPhrase) {
  const input = el("input.tv-input", {
    type: "search",
    placeholder: "Find a word",
    "aria-label": "Find a word",
    oninput: () => input.setCustomValidity(""),
  });
  const onsubmit = (event) => {
    event.preventDefault();
    const word = sheet.find(input.value);
    if (word >= 0) return findWord(word);
    const spans = sheet.spansOfTyped(input.value);
    if (spans.length) return findPhrase({ text: input.value, spans }, "phrase");
    input.setCustomValidity("That is not in this text.");
    input.reportValidity();
  };
  return el("form.tv-finder", { onsubmit }, input);
}
