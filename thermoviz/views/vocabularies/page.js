// One vocabulary: its size and sources, its burstiest and most typical words, and any word's p and b.

import { counted, el, formatNumber } from "../shared/dom.js";

const MILLION = 1e6;

export function mount(root, first, { call }) {
  let [data, typed] = [first, ""];
  const send = (word) => {
    typed = word;
    update(data);
  };
  const [summary, bursts, typical, sources] = ["div", "section", "section", "section"].map((tag) =>
    el(tag)
  );
  const answer = el("div.tv-vocabulary-answer", { role: "status" });
  const input = el("input.tv-input", {
    type: "search",
    maxlength: 200,
    placeholder: "Type a word",
    "aria-label": "Word to look up",
  });
  const onsubmit = (event) => {
    event.preventDefault();
    if (input.value.trim()) send(input.value);
  };
  const form = el(
    "form",
    { onsubmit },
    input,
    el("button.tv-button", { type: "submit" }, "Look up"),
  );
  const finder = el(
    "section",
    {},
    el("div.tv-vocabulary-head", {}, el("h3", {}, "Any word"), form),
    answer,
  );
  let shown;

  // The overview is left alone when only the word changes, so that focus stays where it was.
  async function update(next) {
    const { name, overview } = (data = next);
    const [longest = ""] = overview.typical.slice(0, 3).sort((a, b) => b.length - a.length);
    const asked = typed || longest;
    const word = asked &&
      (await call("vocabularies.word", { name, typed: asked }, { topic: "word" }));
    const wordButton = (kind) => (key) => {
      const onclick = () => send(input.value = key);
      return el(
        `button.${kind}`,
        { type: "button", onclick },
        el("bdi", { lang: overview.language }, key),
      );
    };
    if (shown !== (shown = JSON.stringify(overview))) {
      summary.replaceChildren(...summaryOf(overview));
      bursts.replaceChildren(...burstiest(overview, wordButton("tv-vocabulary-word")));
      fill(
        typical,
        "Typical words",
        overview.typical.length && [
          el("p.tv-note", {}, `Used far more here than in ${overview.parent}.`),
          el("div.tv-chips", {}, overview.typical.map(wordButton("tv-chip"))),
        ],
      );
      fill(
        sources,
        "Sources",
        overview.sources.length && [
          el(
            "ul.tv-vocabulary-sources",
            {},
            overview.sources.map((source) => el("li", {}, source)),
          ),
        ],
      );
    }
    answer.replaceChildren(...wordFacts(word, overview));
  }

  root.classList.add("tv-vocabulary", "tv-box");
  const columns = el("div.tv-vocabulary-columns", {}, el("div", {}, typical, bursts), finder);
  root.append(summary, columns, sources);
  update(first);
  return update;
}

function fill(section, title, content) {
  section.hidden = !content;
  section.replaceChildren(
    el("div.tv-vocabulary-head", {}, el("h3", {}, title)),
    ...(content || []),
  );
}

const facts = (pairs) =>
  el(
    "dl.tv-vocabulary-facts",
    {},
    pairs.map(([name, value]) => el("div", {}, el("dt", {}, name), el("dd", {}, value))),
  );

function summaryOf(overview) {
  return [
    el("h2", {}, el("bdi", {}, overview.title)),
    facts(overview.facts),
    el("p.tv-note", {}, overview.borrowing),
  ];
}

/** `rows` are {name, size, value, isShown}; a bar's length is its share of the largest size. */
function bars(caption, rows) {
  const largest = Math.max(...rows.map(({ size }) => size));
  const row = ({ name, size, value, isShown }) =>
    el(
      isShown ? "tr.tv-vocabulary-shown" : "tr",
      {},
      el("th", { scope: "row" }, name),
      el("td", {}, el("span.tv-vocabulary-bar", { style: `width: ${(100 * size) / largest}%` })),
      el("td", {}, value),
    );
  return el(
    "table.tv-vocabulary-bars",
    {},
    el("caption.tv-note", {}, caption),
    el("tbody", {}, rows.map(row)),
  );
}

function burstiest({ burstiest: words }, wordButton) {
  const heading = el("div.tv-vocabulary-head", {}, el("h3", {}, "Burstiest words"));
  if (!words.length) {
    return [
      heading,
      el(
        "p.tv-note",
        {},
        "There is too little text behind this vocabulary to tell which words come in bursts.",
      ),
    ];
  }
  const rows = words.map(([key, b]) => ({
    name: wordButton(key),
    size: 1 / b,
    value: `b = ${b.toPrecision(2)}`,
  }));
  return [heading, bars("They crowd into a few texts, so their evenness b is small.", rows)];
}

function wordFacts(word, { language }) {
  if (!word?.key) {
    return [
      el(
        "p.tv-note",
        {},
        word?.problem ?? "Type a word to see how often it is expected, and how evenly.",
      ),
    ];
  }
  const seen = word.count
    ? `Seen ${counted(word.count, "time")} in the corpus.`
    : "Not in the corpus, so its frequency is all borrowed.";
  const others = word.others.length
    ? ` Each word is counted by itself: look up “${word.others.join("”, “")}” next.`
    : "";
  const rows = word.rates.map(({ title, p, isShown }) => ({
    name: title,
    size: p,
    value: formatNumber(p * MILLION),
    isShown,
  }));
  return [
    el("p.tv-vocabulary-key", {}, el("bdi", { lang: language }, word.key)),
    facts([
      ["Frequency, p", formatNumber(word.p)],
      ["Once in", `${formatNumber(1 / word.p)} words`],
      [`Evenness, b${word.isPooled ? " (pooled)" : ""}`, formatNumber(word.b)],
    ]),
    el("p.tv-note", {}, seen + others),
    rows.length > 1 ? bars("Uses in a million words of each vocabulary", rows) : "",
  ];
}
