// The stages that show a whole text: the game, the classes, the copies, the learner's own.

import { CLASSES, KEYWORD } from "../shared/classes.js";
import { button } from "../shared/controls.js";
import { el, setText } from "../shared/dom.js";
import { createStore } from "../shared/store.js";
import {
  choiceHandle,
  countHandle,
  startFrom,
  temperatureControl,
  warmingHandle,
} from "./handles.js";
import { credited, pane, PLAIN, shares, split, unheatedPane } from "./pane.js";
import { sketch } from "./sketch.js";

/** @typedef {import("./stages.js").Scene} Scene */

const ROLLS_SHOWN = 3;
// With no more than this share left, the words that are left are marked, or they would be lost.
const MARKED_FROM = 0.2;

/** @param {Py.GuessStage} data @param {Scene} scene */
export function guess({ step }, scene) {
  const { host, store, say, credit } = scene;
  const options = { struck: say("struck_words"), survivors: say("survivors"), both: say("both") };
  const handle = choiceHandle(scene, say("words_to_show"), options, "survivors");
  const text = pane(scene, { store: createStore({ ...PLAIN, step }), marked: false });
  const figure = el(
    "div.tv-mystery",
    {},
    text.element,
    el("p.tv-note.tv-lesson-credit", {}, credit),
  );
  store.watch(({ shown }) => (figure.dataset.shown = shown), host.signal);
  return { ...handle, figure, isInQuestion: true };
}

/** @param {Py.ClassesStage} data @param {Scene} scene */
export function classes({ figure, peakStep }, scene) {
  const { host, store } = scene;
  startFrom(store, { ...PLAIN, step: 0 });
  const [bars, chart] = [shares(scene), sketch(scene, figure)];
  store.watch(({ step, phase }) => {
    const upTo = phase === "explain" ? Infinity : host.temperatures[step];
    chart.draw({ upTo, dots: dotsAt(figure, step) });
  }, host.signal);
  return {
    ...warmingHandle(scene, bars.describe),
    goal: peakStep,
    figure: split(credited(scene, pane(scene).element), chart.element, bars.element),
  };
}

const dotsAt = (figure, step) =>
  figure.data.map(({ x, y, line }) => ({ x: x[step], y: y[step], colour: line.color }));

/** @param {Py.SideBySideStage} data @param {Scene} scene */
export function sideBySide({ copies }, scene) {
  const { host, store, say, sheet, title } = scene;
  startFrom(store, PLAIN);
  const rows = copies.map(({ name, step }) => {
    const own = createStore({ ...PLAIN, step });
    const [changed, bar, keywords] = [el("b"), el("span"), el("span.tv-note")];
    const text = pane(scene, { store: own, label: `${name}: ${title}` });
    store.watch(({ seed }) => {
      const places = seed ? changedPlaces(sheet, step, seed) : [];
      const count = places.length;
      own.set({ seed });
      text.select(places.map((place) => [place, place + 1]));
      setText(changed, seed ? say("changed", { count }) : say("not_rolled"));
      changed.classList.toggle("tv-copy-key", count > 0);
      bar.style.scale = `${count / sheet.length} 1`;
      const share = sheet.tally(own.state).struck[KEYWORD] / (sheet.classSizes[KEYWORD] || 1);
      setText(keywords, say("keywords_struck", { share: say.percent(share) }));
    }, host.signal);
    const temperature = [el("i", {}, "T"), ` = ${say.local(host.temperatures[step])}`];
    const status = [el("span.tv-unseen", {}, `${name}: `), changed, el("span.tv-bar", {}, bar)];
    return el(
      "div.tv-copy",
      {},
      el("h2", {}, name, " ", el("span", {}, temperature)),
      el("p", { role: "status" }, status, keywords),
      text.element,
    );
  });
  const figure = el("div.tv-copies", {}, rows);
  const scrollTogether = ({ target }) =>
    figure.querySelectorAll(".tv-text").forEach((text) => (text.scrollTop = target.scrollTop));
  figure.addEventListener("scroll", scrollTogether, { capture: true });
  const control = button(say("roll"), () => store.set({ seed: store.state.seed + 1 }));
  return { figure, control, field: "seed", start: 0, end: ROLLS_SHOWN, reaches: Boolean };
}

/** The occurrences that are struck by only one of a seed and the seed before it. */
function changedPlaces(sheet, step, seed) {
  const [before, now] = [seed - 1, seed].map((each) => sheet.striker({ step, seed: each }));
  return [...sheet.words.keys()].filter((place) => before(place) !== now(place));
}

/** It moves the visit's own dial, so its T is the address's. @param {Py.YourTextStage} data @param {Scene} scene */
export function yourText({ words, figure, step: start }, scene) {
  const { host, say, sheet } = scene;
  // Explore's boiling down is no part of this step.
  const store = createStore(host.dial.state);
  host.dial.watch((state, live) => store.set({ ...state, keep_step: 0 }, { live }), host.signal);
  const heated = { ...scene, store };
  const [bars, chart, room] = [shares(heated), sketch(scene, figure), el("div.tv-lesson-room")];
  store.watch(({ step }) => chart.draw({ dots: dotsAt(figure, step) }), host.signal);
  // The marks on the strongest keywords would give the answer away.
  let marked;
  scene.store.watch(({ phase }) => {
    if (marked === (marked = phase !== "predict")) return;
    room.replaceChildren(pane(heated, { marked }).element);
  }, host.signal);
  const chance = (word, { step }) => say.percent(sheet.deposition(word, step));
  const chances = contenders(scene, say("chances"), words, store, chance);
  return {
    figure: split(credited(scene, room), chances, chart.element, bars.element),
    control: temperatureControl({ ...scene, store: host.dial }, () => bars.describe(store.state)),
    store: host.dial,
    field: "step",
    start,
    end: 0,
  };
}

/** @param {Py.BoilStage} data @param {Scene} scene */
export function boil({ words, keeps }, scene) {
  const { host, store, say, sheet } = scene;
  startFrom(store, { ...PLAIN, step: 0, keep_step: 0 });
  const read = (step) => say("percent", { number: 100 * keeps[step] });
  const countsLeft = keeps.map((_, step) =>
    sheet.counts.reduce((sum, count, word) => sum + (step < sheet.settlesAt[word] ? count : 0), 0)
  );
  const describe = (step) => say("left", { count: countsLeft[step], length: sheet.length });
  const options = { label: say("keep"), field: "keep_step", max: keeps.length - 1, unit: "" };
  const handle = countHandle(scene, { ...options, read, describe });
  const fate = (word, { keep_step }) =>
    keep_step < sheet.settlesAt[word]
      ? say("still_there")
      : say("gone", { share: read(sheet.settlesAt[word] - 1) });
  const left = el("p");
  const text = credited(scene, unheatedPane(scene, store).element);
  const figure = el("div.tv-lesson-boil", {}, contenders(scene, left, words, store, fate), text);
  store.watch(({ keep_step }) => {
    setText(left, describe(keep_step));
    figure.classList.toggle("tv-lesson-low", keeps[keep_step] <= MARKED_FROM);
  }, host.signal);
  return { ...handle, figure };
}

/** The words that were asked about, each with its `fate` once the prediction is made. @param {Scene} scene */
function contenders({ host, sheet, store: step }, heading, words, store, fate) {
  const items = words.map((word) => {
    const value = el("b");
    const item = el("li", {}, el("bdi", {}, sheet.spelling(word)), " ", value);
    const show = () => {
      const isAsking = step.state.phase === "predict";
      setText(value, isAsking ? "?" : fate(word, store.state));
      item.classList.toggle(`tv-is-${CLASSES[sheet.classes[word]].key}`, !isAsking);
    };
    for (const each of new Set([step, store])) each.watch(show, host.signal);
    return item;
  });
  return el("div.tv-chances", {}, el("div.tv-note", {}, heading), el("ul", {}, items));
}
