// The stages about counting words: what the language expects, and how evenly.

import { counted, el, formatNumber, setText } from "../shared/dom.js";
import { countHandle } from "./handles.js";

// Words on each side of the reading tape: more than the widest screen shows.
const TAPE_WORDS = 20;
// Dots that turn by the golden angle fill a disc evenly, as a sunflower's seeds do.
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

export function expected(host, { words }, store, { sheet, title }) {
  const places = words.map((word) => sheet.spansOf(word).map(([start]) => start));
  const tallies = (read) =>
    words.map((word, number) => ({
      word: sheet.keys[word],
      seen: places[number].filter((place) => place < read).length,
      expected: (sheet.expected[word] * read) / sheet.length,
    }));
  const describe = (read) =>
    tallies(read)
      .map(({ word, seen, expected }) => `${word}: ${seen}, expected ${formatNumber(expected)}.`)
      .join(" ");
  const handle = countHandle(host, store, { label: "Words read", max: sheet.length, describe });
  const rows = words.map((word) => tallyRow(sheet, word));
  const [behind, ahead] = [el("span"), el("span")];
  store.watch(({ count }) => {
    tallies(count).forEach((tally, number) => rows[number].show(tally));
    const first = Math.max(0, count - TAPE_WORDS);
    const read = Array.from({ length: count - first }, (_, offset) => {
      const place = first + offset;
      return [
        el(words.includes(sheet.words[place]) ? "b" : "span", {}, sheet.form(place)),
        sheet.gapBefore(place + 1),
      ];
    });
    behind.replaceChildren(el("span", {}, read.flat()));
    setText(ahead, sheet.slice(count, count + TAPE_WORDS));
  }, host.signal);
  const most = Math.max(...words.map((word) => sheet.counts[word]));
  const figure = el(
    "div.tv-tallies",
    { style: `--most: ${most}` },
    el("p.tv-tape", { "aria-hidden": "true" }, behind, ahead),
    rows.map((row) => row.element),
    el("p.tv-note", {}, `${title} · written for this project`),
  );
  return { ...handle, figure };
}

function tallyRow(sheet, word) {
  const dots = Array.from({ length: sheet.counts[word] }, () => el("i"));
  const [bar, seenText, expectedText, ratio] = [
    el("i"),
    el("span"),
    el("span"),
    el("b.tv-tally-ratio"),
  ];
  const element = el(
    "div.tv-tally",
    {},
    el("b.tv-tally-word", {}, sheet.keys[word]),
    el("div.tv-tally-seen", {}, dots, seenText),
    el("div.tv-tally-expected", {}, bar, expectedText),
    ratio,
  );
  function show({ seen, expected }) {
    dots.forEach((dot, number) => (dot.hidden = number >= seen));
    bar.style.setProperty("--expected", expected);
    setText(seenText, `${seen} in this text`);
    setText(expectedText, `${formatNumber(expected)} expected`);
    setText(ratio, expected ? `× ${formatNumber(seen / expected)}` : "");
  }
  return { element, show };
}

export function bursts(host, { shelves, window }, store) {
  const summary = (counts, opened) => {
    const open = counts.slice(0, opened);
    return opened
      ? `missing from ${open.filter((count) => !count).length}, at most ${Math.max(...open)} in one`
      : "";
  };
  const describe = (opened) =>
    opened
      ? shelves.map(({ word, counts }) => `${word}: ${summary(counts, opened)}.`).join(" ")
      : "";
  const handle = countHandle(host, store, {
    label: "Stretches opened",
    max: shelves[0].counts.length,
    describe,
  });
  const most = Math.max(...shelves.flatMap(({ counts }) => counts));
  const parts = shelves.map(({ word, counts }) => {
    const [tiles, tally] = [counts.map((count) => stretchTile(count, most)), el("span")];
    store.watch(({ count: opened }) => {
      tiles.forEach((tile, number) => tile.classList.toggle("tv-open", number < opened));
      setText(tally, summary(counts, opened));
    }, host.signal);
    return el(
      "div.tv-shelf",
      {},
      el("p", {}, el("b", {}, word), tally),
      el("div", { "aria-hidden": "true" }, tiles),
    );
  });
  const key = el(
    "p.tv-note",
    {},
    `A tile is a real stretch of ${counted(window, "word")}, and a dot is one use of the word.`,
  );
  return { ...handle, figure: el("div.tv-shelves", {}, parts, key) };
}

function stretchTile(count, most) {
  const dots = Array.from({ length: count }, (_, number) => {
    const [radius, angle] = [42 * Math.sqrt((number + 0.3) / most), number * GOLDEN_ANGLE];
    return el("i", {
      style: `left: ${50 + radius * Math.cos(angle)}%; top: ${50 + radius * Math.sin(angle)}%`,
    });
  });
  return el("span.tv-stretch", { style: `--dot: ${85 / Math.sqrt(most)}` }, dots);
}
