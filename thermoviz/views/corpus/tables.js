// The Documents and Groups tabs.

import { moveWithArrows } from "../shared/concordance.js";
import { counted, el, formatNumber } from "../shared/dom.js";
import { chosen, columnMenu, note, paged, plainAnswer, statusLine } from "./parts.js";

const heading = (content, attributes) => el("th", { scope: "col", ...attributes }, content);
const share = (part, whole) =>
  el("td.tv-number", {}, formatNumber(part), el("small", {}, `/${formatNumber(whole)}`));
const rowButton = (text, place, attributes) =>
  el("button", { type: "button", tabindex: place ? -1 : 0, ...attributes }, el("bdi", {}, text));

/** @param {Host} host @param {Py.CorpusData} data */
export function documentsTab(host, { columns, language, size }) {
  const status = statusLine();
  const body = el("tbody", { onkeydown: moveWithArrows });

  function sorter(name, key, kind = "") {
    const onclick = () => {
      const { order, descending } = host.dial.state;
      host.dial.set({ order: key, descending: order === key && !descending });
    };
    const cell = heading(el("button", { type: "button", onclick }, name), { class: kind });
    host.dial.watch(({ order, descending }) => {
      cell.ariaSort = order === key ? (descending ? "descending" : "ascending") : null;
    }, host.signal);
    return cell;
  }

  /** @param {Py.DocumentRow} row */
  const itemOf = ({ document, id, length, cells, themes }, place) =>
    el(
      "tr",
      { onclick: () => host.call("corpus.explore", { document }) },
      el("th", { scope: "row" }, rowButton(id, place)),
      el("td.tv-number", {}, formatNumber(length)),
      cells.map((cell) => el("td", {}, el("bdi", {}, cell))),
      el("td.tv-corpus-themes", { lang: language }, el("bdi", {}, themes.join(", "))),
    );

  const head = [
    sorter("Document", "id"),
    sorter("Words", "words", "tv-number"),
    ...columns.map((name) => sorter(name, `:${name}`)),
    heading("Themes against the rest"),
  ];
  const table = el(
    "table",
    { "aria-label": "Documents" },
    el("thead", {}, el("tr", {}, head)),
    body,
  );
  const argumentsOf = ({ order, descending }) => ({ order, descending });
  const more = paged(host, "documents", argumentsOf, { list: body, status, itemOf });
  const alone = size > 1 ? "" : " One document has no others to set its themes against.";
  return [
    note(`Click a document to open it in Explore, or a heading to sort by it.${alone}`),
    status,
    el("div.tv-corpus-scroller.tv-box", {}, table),
    more,
  ];
}

/** @param {Host} host @param {Py.CorpusData} data */
export function groupsTab(host, { groupColumns, language }) {
  if (!groupColumns.length) {
    return plainAnswer(
      "This collection has no groups. Upload a table with a column that names them, or a zip " +
        "with a folder for each.",
    );
  }
  const [status, list] = [statusLine(), el("div.tv-corpus-cards")];

  /** @param {Py.GroupCard} card */
  function itemOf({ group, documents, others, words, note: remark }) {
    const strongest = Math.max(...words.map(({ keyness }) => keyness));
    const rows = words.map((each, place) =>
      el(
        each.chance ? "tr.tv-corpus-chance" : "tr",
        { onclick: () => lookUp(host, each.word) },
        el("th", { scope: "row" }, rowButton(each.word, place, { lang: language })),
        el(
          "td.tv-number.tv-corpus-keyness",
          { style: `--share: ${each.keyness / strongest}` },
          each.keyness.toFixed(1),
        ),
        share(each.documents, documents),
        share(each.rest_documents, others),
      )
    );
    const doubtful = words.findIndex(({ chance }) => chance);
    const apart = el("th.tv-corpus-apart", { colspan: 4, scope: "colgroup" }, "May be chance");
    if (doubtful >= 0) rows.splice(doubtful, 0, el("tr", {}, apart));
    const numbers = ["Keyness", "Here", "Rest"];
    const head = el(
      "tr",
      {},
      heading("Word"),
      numbers.map((name) => heading(name, { class: "tv-number" })),
    );
    const body = el("tbody", { onkeydown: moveWithArrows }, rows);
    return el(
      "article.tv-box",
      {},
      el("h2", {}, el("bdi", {}, group), " ", el("small", {}, counted(documents, "document"))),
      remark && note(remark),
      words.length > 0 &&
        el("table", { "aria-label": `Words of ${group}` }, el("thead", {}, head), body),
    );
  }

  const argumentsOf = ({ by }) => ({ by: chosen(by, groupColumns) });
  const more = paged(host, "groups", argumentsOf, { list, status, itemOf });
  const meaning = "Words are ranked by evidence across documents, so one document’s outburst " +
    "counts little. Here and Rest count the documents that use a word. Click one for its lines.";
  return [
    el("div.tv-corpus-bar", {}, columnMenu(host, "Group by", "by", groupColumns), note(meaning)),
    status,
    list,
    more,
  ];
}

/** @param {Host} host */
function lookUp(host, lookup) {
  host.dial.set({ lookup, tab: "concordance" });
  // The button that was pressed is hidden with its tab.
  /** @type {HTMLElement} */ (document.querySelector(".tv-corpus-concordance form button")).focus();
}
