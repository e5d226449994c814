// One hit: its passage and keyphrases, and what gave it its score.

import { button } from "../shared/controls.js";
import { counted, el } from "../shared/dom.js";

const MOST_WORDS = 5;
const PARAGRAPH_BREAK = /(?<=\S|^)\s*\n\s*\n\s*/g;
// An addition below this is left out.
const NEGLIGIBLE = 0.005;

// The paper's energies are tiny, and would all read 0.00.
const decimal = (value) => value.toFixed(Math.abs(value) < 0.01 ? 4 : 2).replace("-", "−");
const total = (values) => values.reduce((sum, value) => sum + value, 0);

/** A table row: a label, a bar whose full length is `longest` (none for Infinity), and the number. */
export function bar(label, value, longest, kind = "word") {
  const share = Math.min(1, value / longest || 0);
  return el(
    `tr.tv-search-${kind}`,
    {},
    el("th", { scope: "row" }, el("bdi", {}, label)),
    el(
      "td",
      {},
      el("span.tv-search-bar", { style: `--share: ${share}` }),
      el("span", {}, decimal(value)),
    ),
  );
}

export function hitCard(hit, { language, direction }, longest, { open, like, query }) {
  const passage = hit.snippet.map(([text, isMarked]) =>
    isMarked ? el("mark", {}, text) : text.replace(PARAGRAPH_BREAK, " ¶ ")
  );
  const chips = hit.keyphrases.map((phrase) =>
    el(
      "button.tv-chip.tv-chip-phrase",
      { type: "button", title: "Search for this keyphrase", onclick: () => query(phrase) },
      el("bdi", { lang: language }, phrase),
    )
  );
  const action = (text, onclick) =>
    button(text, onclick, { "aria-label": `${text}: ${hit.title}` });
  return el(
    "li.tv-search-hit",
    {},
    el("h2", { tabindex: -1 }, el("bdi", {}, hit.title)),
    el("p.tv-search-snippet", { lang: language, dir: direction }, passage),
    el("div.tv-chips", { role: "group", "aria-label": "Keyphrases" }, chips),
    scoreTable(hit, longest),
    el(
      "div.tv-search-actions",
      {},
      action("Open in Explore", () => open(hit)),
      action("More like this", () => like(hit)),
    ),
  );
}

function scoreTable({ title, score, energies, additions }, longest) {
  const named = energies.length > MOST_WORDS ? energies.slice(0, MOST_WORDS - 1) : energies;
  const rest = energies.slice(named.length).map(([, energy]) => energy);
  const rows = named.map(([word, energy]) => bar(word, energy, longest));
  if (rest.length) rows.push(bar(counted(rest.length, "other"), total(rest), longest));
  for (const [name, value] of Object.entries(additions)) {
    if (Math.abs(value) >= NEGLIGIBLE) rows.push(bar(name, value, Infinity, "addition"));
  }
  rows.push(bar("score", score, Infinity, "score"));
  return el(
    "table.tv-search-bars",
    { "aria-label": `Energy of each word in ${title}` },
    el("tbody", {}, rows),
  );
}
