// Occurrences of a word or phrase, each with the words around it.

import { counted, el } from "./dom.js";

const WORDS_AROUND = 5;
const PAGE = 20;

/** `onPick(place)` hears a click on one of them. */
export function contextList(sheet, spans, onPick) {
  const list = el("ol.tv-contexts", {
    "aria-label": "In context",
    lang: sheet.language,
    dir: sheet.direction,
  });
  const more = el("button.tv-link", { type: "button", onclick: showMore });

  function row([start, stop]) {
    const before = sheet.slice(start - WORDS_AROUND, start);
    const found = sheet.slice(start, stop - 1) + sheet.form(stop - 1);
    const after = sheet.gapBefore(stop) + sheet.slice(stop, stop + WORDS_AROUND);
    const part = (tag, text) => el(tag, {}, text.replace(/\s+/g, " "));
    const line = [el("span", {}, part("span", before)), part("mark", found), part("span", after)];
    return el("li", {}, el("button", { type: "button", onclick: () => onPick(start) }, line));
  }

  function showMore() {
    const shown = list.children.length;
    list.append(...spans.slice(shown, shown + PAGE).map(row));
    const left = spans.length - list.children.length;
    more.hidden = !left;
    more.textContent = `Show more (${counted(left, "other")})`;
  }

  showMore();
  return el("div", {}, list, more);
}
