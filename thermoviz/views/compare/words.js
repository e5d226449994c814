// The table of particular and shared words, and the picked word in context.

import { contextList } from "../shared/contexts.js";
import { choice } from "../shared/controls.js";
import { counted, el, formatNumber } from "../shared/dom.js";
import { createStore } from "../shared/store.js";

export function wordTable(host, { tables, columns, sides }, picked, pick) {
  const shown = createStore({ group: "0" });
  const options = { 0: "First", 1: "Second", 2: "Shared" };
  const [heading, meaning, rest, body] = [el("h2"), el("p.tv-note"), el("p.tv-note"), el("tbody")];
  const head = el(
    "tr",
    {},
    ["Word", ...columns].map((name) => el("th", { scope: "col" }, name)),
  );
  const table = el("table", { "aria-label": "Words of the group" }, el("thead", {}, head), body);
  const scroller = el("div.tv-compare-rows", {}, table, rest);
  const buttons = () => [...body.querySelectorAll("button")];

  function row([key, ...numbers], place) {
    const attributes = {
      type: "button",
      value: key,
      tabindex: place ? -1 : 0,
      lang: sides[0].sheet.language,
    };
    const word = el("th", { scope: "row" }, el("button", attributes, el("bdi", {}, key)));
    return el(
      "tr",
      { onclick: () => pick(key) },
      word,
      numbers.map((number) => el("td", {}, formatNumber(number))),
    );
  }

  function markPicked() {
    for (const button of buttons()) {
      button.setAttribute("aria-pressed", button.value === picked.state.key);
    }
  }

  // The rows are one stop for Tab, and the arrow keys move among them.
  body.addEventListener("keydown", (event) => {
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const next = move && buttons()[buttons().indexOf(event.target) + move];
    if (!next) return;
    event.preventDefault();
    [event.target.tabIndex, next.tabIndex] = [-1, 0];
    next.focus();
  });
  shown.watch(({ group }) => {
    const { rows, size } = tables[group];
    heading.textContent = heading.title = tables[group].heading;
    meaning.textContent = `${counted(size, "word")}. ${tables[group].meaning}`;
    rest.textContent = size > rows.length
      ? `Export has the other ${formatNumber(size - rows.length)} as well.`
      : "";
    body.replaceChildren(...rows.map(row));
    scroller.scrollTop = 0;
    markPicked();
  });
  picked.watch(markPicked);
  const groups = choice(host, { label: "Group of words", options, field: "group", store: shown });
  return el(
    "section.tv-compare-table.tv-box",
    { "aria-label": "Word table" },
    groups,
    heading,
    meaning,
    scroller,
  );
}

/** The picked word, or the leading one until then, in each text. A click shows that place in the panes. */
export function wordContexts({ oneText, tables }, sides, picked, pick) {
  const texts = oneText ? sides.slice(0, 1) : sides;
  const [leading] = tables.findLast(({ rows }) => rows.length)?.rows[0] ?? sides[0].sheet.keys;
  const heading = el("h2", { "aria-live": "polite" });
  const lists = el("div.tv-compare-contexts");
  const input = el("input.tv-input", {
    type: "search",
    placeholder: "Find a word",
    "aria-label": "Find a word",
  });

  function find(event) {
    event.preventDefault();
    const keys = texts.map(({ sheet }) => sheet.keys[sheet.find(input.value)]);
    pick(keys.find(Boolean) ?? (input.value.trim() || null));
  }

  function list(side, key) {
    const { title, sheet } = side;
    const spans = sheet.spansOfTyped(key);
    const reveal = (place) => {
      for (const { pane } of oneText ? sides : [side]) pane.reveal(place);
      side.element.scrollIntoView({ block: "center" });
    };
    const where = oneText ? "this text" : title;
    const count = `${spans.length ? counted(spans.length, "time") : "Not"} in `;
    return el(
      "div",
      {},
      el("h3", {}, count, el("bdi", {}, where)),
      spans.length > 0 && contextList(sheet, spans, reveal),
    );
  }

  picked.watch((state) => {
    const key = state.key ?? leading;
    heading.replaceChildren("“", el("bdi", {}, key), "” in context");
    lists.replaceChildren(...texts.map((side) => list(side, key)));
  });
  return el(
    "section.tv-compare-word.tv-box",
    { "aria-label": "The picked word" },
    el("div.tv-compare-row", {}, heading, el("form", { onsubmit: find }, input)),
    lists,
  );
}
