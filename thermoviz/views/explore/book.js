// The parts of a long text: its contents, and where its themes come and go.

import { createChart, inert, saveButtons } from "../shared/chart.js";
import { counted, el } from "../shared/dom.js";
import { finder } from "./inspector.js";

// The chart has room for this many rows. The reader's own words take the place of the weakest.
const MAX_THEMES = 12;
const LONGEST_TITLE = 40; // characters, in a label that must fit over the chart
const [TITLES_ON_AXIS, LONGEST_TICK] = [4, 13];

const cutTo = (title, length) => title.length > length ? `${title.slice(0, length - 1)}…` : title;

/** @param {import("../shared/sheet.js").Sheet} sheet @param {Py.BookData} book */
export function contents(sheet, { parts }, text) {
  const items = parts.map(({ title, span, phrases }) =>
    el(
      "li",
      {},
      el(
        "button",
        { type: "button", onclick: () => text.reveal(span[0], { toTop: true }) },
        el("b", {}, title),
        el("span", {}, phrases.join(" · ")),
      ),
    )
  );
  const attributes = { lang: sheet.language, dir: sheet.direction, "aria-label": "Contents" };
  return el(
    "div.tv-book",
    {},
    el("p.tv-note", {}, `${counted(parts.length, "part")}, each with what sets it apart.`),
    el("ol.tv-contents", attributes, items),
  );
}

/**
 * For each part, the places of the uses that begin in it.
 * @param {number[][]} uses @param {{span: number[]}[]} parts
 */
export const usesByPart = (uses, parts) =>
  parts.map(({ span }) => uses.map(([at]) => at).filter((at) => span[0] <= at && at < span[1]));

/**
 * `find(typed, place)` shows a word or phrase at a place in the text.
 * @param {Host} host @param {import("../shared/sheet.js").Sheet} sheet @param {Py.BookData} book
 */
export function themes(host, sheet, { parts, themes: strongest, figure }, find) {
  const { dial } = host;
  const added = () => dial.state.themes.split(",").filter(Boolean);
  let [rows, shown] = [[], null];
  const chart = createChart(host, {
    onClick({ pointIndex: [row, part] }) {
      find(rows[row].name, rows[row].uses[part][0] ?? parts[part].span[0]);
    },
  });
  const clear = el(
    "button.tv-link",
    { type: "button", onclick: () => dial.set({ themes: "" }) },
    "Remove mine",
  );

  function draw() {
    const names = new Map([...added(), ...strongest].map((name) => [sheet.lowered(name), name]));
    rows = [...names.values()].slice(0, MAX_THEMES).map((name) => (
      { name, uses: usesByPart(sheet.spansOfTyped(name), parts) }
    ));
    const z = rows.map(({ uses }) => {
      const rates = parts.map(({ span }, part) => uses[part].length / (span[1] - span[0]));
      const highest = Math.max(...rates) || 1;
      return rates.map((rate) => rate / highest);
    });
    const customdata = rows.map(({ name, uses }) =>
      parts.map(({ title }, part) =>
        `${inert(cutTo(title, LONGEST_TITLE))}<br>${inert(name)}: ` +
        counted(uses[part].length, "use")
      )
    );
    const [x, y] = [parts.map((_, part) => part + 1), rows.map(({ name }) => inert(name))];
    const tickvals = x.filter((_, part) => part % Math.ceil(parts.length / TITLES_ON_AXIS) === 0);
    const ticktext = tickvals.map((at) => inert(cutTo(parts[at - 1].title, LONGEST_TICK)));
    const layout = { ...figure.layout, xaxis: { ...figure.layout.xaxis, tickvals, ticktext } };
    chart.draw({ layout, data: [{ ...figure.data[0], x, y, z, customdata }] });
    [shown, clear.hidden] = [dial.state.themes, !dial.state.themes];
  }

  function add(typed) {
    dial.set({ themes: [typed.replaceAll(",", " ").trim(), ...added()].join(",") });
  }

  dial.watch((state) => state.themes === shown || draw(), host.signal);
  return el(
    "div.tv-book.tv-themes",
    {},
    el(
      "div.tv-curves-head",
      {},
      el("span.tv-tools", {}, finder(sheet, "Add a word", add), clear),
      saveButtons(chart, "themes"),
    ),
    chart.element,
    el("p.tv-note", {}, "The stronger the colour, the denser the word. Pick a cell to go there."),
  );
}
