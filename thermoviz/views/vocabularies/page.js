// One vocabulary: its size and sources, its burstiest and most typical words, and any word's p and b.

import { barRow, barTable, saveBars } from "../shared/bars.js";
import { counted, el, formatNumber } from "../shared/dom.js";

const MILLION = 1e6;
const INVITATION = "Type a word to see how often it is expected, and how evenly.";

const note = (text) => el("p.tv-note", {}, text);
const head = (title, ...more) => el("div.tv-vocabulary-head", {}, el("h3", {}, title), ...more);
const facts = (pairs) =>
  el(
    "dl.tv-vocabulary-facts",
    {},
    pairs.map(([name, value]) => el("div", {}, el("dt", {}, name), el("dd", {}, value))),
  );

/** @param {HTMLElement} root @param {Py.VocabularyData} first @param {Host} host */
export function mount(root, first, host) {
  const [summary, lists, sources] = [el("div"), el("div"), el("section")];
  const answer = el("div.tv-vocabulary-answer", { role: "status" });
  const input = el("input.tv-input", {
    type: "search",
    maxlength: 200,
    placeholder: "Type a word",
    "aria-label": "Word to look up",
  });
  const onsubmit = (event) => {
    event.preventDefault();
    lookUp();
  };
  const submit = el("button.tv-button", { type: "submit" }, "Look up");
  let data = first;

  async function lookUp() {
    const leading = data.typical.length ? data.typical : data.burstiest.map(([word]) => word);
    const [longest = ""] = leading.slice(0, 3).sort((a, b) => b.length - a.length);
    const typed = input.value.trim() || longest;
    if (!typed) return answer.replaceChildren(note(INVITATION));
    try {
      const word = await host.call("vocabularies.word", { typed }, { topic: "word" });
      answer.replaceChildren(...wordFacts(word, data.language, host));
    } catch (error) {
      answer.replaceChildren(note(error.message));
    }
  }

  function wordButton(kind, word) {
    const onclick = () => {
      input.value = word;
      lookUp();
    };
    return el(
      `button.${kind}`,
      { type: "button", onclick },
      el("bdi", { lang: data.language }, word),
    );
  }

  /** @param {Py.VocabularyData} next */
  function update(next) {
    data = next;
    const title = el("h2", {}, el("bdi", {}, data.title));
    summary.replaceChildren(title, facts(data.facts), note(data.borrowing));
    const typical = [
      head("Typical words"),
      note(`Used far more here than in ${data.parent}.`),
      el("div.tv-chips", {}, data.typical.map((word) => wordButton("tv-chip", word))),
    ];
    lists.replaceChildren(
      ...(data.typical.length ? typical : []),
      ...burstiest(data, wordButton, host),
    );
    const credits = data.sources.map((source) => el("li", {}, source));
    sources.replaceChildren(head("Sources"), el("ul.tv-vocabulary-sources", {}, credits));
    sources.hidden = !credits.length;
    answer.replaceChildren();
    lookUp();
  }

  const finder = el(
    "section",
    {},
    head("Any word", el("form", { onsubmit }, input, submit)),
    answer,
  );
  root.classList.add("tv-vocabulary", "tv-box");
  root.append(summary, el("div.tv-vocabulary-columns", {}, lists, finder), sources);
  update(first);
  return update;
}

/** @param {Py.VocabularyData} data @param {Function} wordButton @param {Host} host */
function burstiest({ burstiest: words }, wordButton, host) {
  const meaning = "Burstiest words";
  if (!words.length) {
    const why =
      "There is too little text behind this vocabulary to tell which words come in bursts.";
    return [head(meaning), note(why)];
  }
  const rows = words.map(([word, b]) =>
    barRow(wordButton("tv-vocabulary-word", word)).show(words[0][1] / b, `b = ${b.toPrecision(2)}`)
  );
  const [labels, values] = [words.map(([word]) => word), words.map(([, b]) => 1 / b)];
  const save = saveBars(
    host,
    "burstiest",
    () => ({ meaning, unit: "Burstiness, 1/b", labels, values }),
  );
  const caption = "They crowd into a few texts, so their evenness b is small.";
  return [head(meaning, save), note(caption), barTable(meaning, rows)];
}

/** @param {Py.VocabularyWord} word @param {string} language @param {Host} host */
function wordFacts(word, language, host) {
  const seen = word.count
    ? `Seen ${counted(word.count, "time")} in the corpus.`
    : "Not in the corpus, so its frequency is all borrowed.";
  const others = word.others.length
    ? ` Each word is counted by itself: look up “${word.others.join("”, “")}” next.`
    : "";
  const [labels, values] = [
    word.rates.map(([title]) => title),
    word.rates.map(([, p]) => p * MILLION),
  ];
  const rows = values.map((value, row) =>
    barRow(labels[row], word.rates[row][2] ? "strong" : "plain")
      .show(value / Math.max(...values), formatNumber(value))
  );
  const [meaning, unit] = [`“${word.spelling}” in each vocabulary`, "Uses in a million words"];
  const save = saveBars(host, "rates", () => ({ meaning, unit, labels, values }));
  const chart = [el("div.tv-vocabulary-head", {}, note(unit), save), barTable(meaning, rows)];
  return [
    el("p.tv-vocabulary-key", {}, el("bdi", { lang: language }, word.spelling)),
    facts([
      ["Frequency, p", formatNumber(word.p)],
      ["Once in", `${formatNumber(1 / word.p)} words`],
      [`Evenness, b${word.isPooled ? " (pooled)" : ""}`, formatNumber(word.b)],
    ]),
    note(seen + others),
    ...(rows.length > 1 ? chart : []),
  ];
}
