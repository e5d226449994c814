// The Trends tab: words and phrases as rates along a column.

import { choice } from "../shared/controls.js";
import { el } from "../shared/dom.js";
import {
  ask,
  chosen,
  columnMenu,
  drawing,
  follow,
  note,
  plainAnswer,
  queryBox,
  statusLine,
} from "./parts.js";

const MOVERS = { rising: "Rising most", falling: "Falling most" };
const DATES = { day: "Day first", month: "Month first" };

/** @param {Host} host @param {Py.CorpusData} data */
export function trendsTab(host, data) {
  const { trendColumns, language } = data;
  if (!trendColumns.length) {
    return plainAnswer(
      "This collection has no dates or numbers. Upload a table with a column of them, or a zip " +
        "with a folder for each year.",
    );
  }
  const [status, offers] = [statusLine(), el("div.tv-corpus-side")];
  const box = queryBox(
    "Words or phrases",
    "Such as: war, civil rights, terror*",
    (trends) => host.dial.set({ trends }),
  );
  const dates = choice(host, { label: "Dates have", options: DATES, field: "dates" });
  const { chart, element } = drawing(host, data, "trends", () => settings);
  const body = el("div.tv-corpus-split.tv-box", { hidden: "" }, element, offers);
  let [queries, offered, settings] = [[], "", {}];
  dates.hidden = true;

  function toggle(word) {
    queries = queries.includes(word)
      ? queries.filter((other) => other !== word)
      : [...queries, word];
    markChips();
    host.dial.set({ trends: queries.join(", ") });
  }

  function markChips() {
    for (const chip of offers.querySelectorAll("button")) {
      chip.ariaPressed = String(queries.includes(chip.value));
    }
  }

  /** @param {Py.Trends["movers"]} movers */
  function offer(movers) {
    const chip = ({ word }) =>
      el("button.tv-chip", {
        type: "button",
        value: word,
        lang: language,
        onclick: () => toggle(word),
      }, word);
    const chips = (some) => some.length > 0 && el("div.tv-chips", {}, some.map(chip));
    const lists = Object.entries(movers).map(([side, all]) => {
      const doubtful = chips(all.filter(({ chance }) => chance));
      const sure = chips(all.filter(({ chance }) => !chance));
      const rest = doubtful ? [note("May be chance:"), doubtful] : !sure && note("None.");
      return el("div", {}, el("h2", {}, MOVERS[side]), sure, rest);
    });
    offers.replaceChildren(...lists);
  }

  const argumentsOf = ({ along, trends, dates }) => ({
    along: chosen(along, trendColumns),
    typed: trends,
    dates,
  });
  follow(host, "trends", argumentsOf, async (args) => {
    if (args.typed !== null) box.show(args.typed);
    /** @type {Py.Trends | undefined} */
    const reply = await ask(host, "corpus.trends", args, status);
    [body.hidden, dates.hidden] = [!reply?.figure, !reply?.isAmbiguous];
    if (!reply?.figure) return;
    queries = reply.queries;
    const order = reply.isAmbiguous ? args.dates : null;
    settings = { along: args.along, dates: order, words: queries.join("; ") };
    if (args.typed === null) box.show(queries.join(", "));
    // Left alone if they are the same, so that a chip keeps the focus.
    if (offered !== (offered = JSON.stringify(reply.movers))) offer(reply.movers);
    markChips();
    chart.draw(reply.figure);
  });
  const menu = columnMenu(host, "Along", "along", trendColumns);
  return [el("div.tv-corpus-bar", {}, box.element, menu, dates), status, body];
}
