// The stages that show a whole text: the game, the classes, the three copies, the learner's own.

import { CLASSES, KEYWORD } from "../shared/classes.js";
import { button, choice } from "../shared/controls.js";
import { shareBars, temperatureChart } from "../shared/curves.js";
import { counted, el, formatPercent, setText } from "../shared/dom.js";
import { coolingHandle, startFrom, warmingHandle } from "./handles.js";
import { sketch } from "./sketch.js";
import { narrate } from "../shared/narration.js";
import { Sheet } from "../shared/sheet.js";
import { createStore } from "../shared/store.js";
import { textPane } from "../shared/text_pane.js";

// The wording's figures were computed for this seed.
const PLAIN = { seed: 0, view: "strike" };

const credit = () => el("p.tv-note.tv-lesson-credit", {}, "A text written for this project");

export function guess(host, { step, ...data }, store) {
  startFrom(store, { ...PLAIN, step, shown: "struck" });
  const pane = textPane(host, new Sheet(data.sheet), {
    store,
    marked: false,
    label: "The mystery text",
  });
  const figure = el("div.tv-mystery", {}, pane.element, credit());
  store.watch(({ shown }) => (figure.dataset.shown = shown), host.signal);
  const options = { struck: "Struck words", survivors: "Survivors", both: "Both" };
  const control = choice(host, { label: "Words to show", options, field: "shown", store });
  return {
    figure,
    control,
    field: "shown",
    goal: "survivors",
    reaches: (shown) => shown !== "struck",
  };
}

export function classes(host, { figure, peakStep }, store, { sheet }) {
  startFrom(store, PLAIN);
  const handle = warmingHandle(host, store, (state) => narrate(sheet, state));
  const chart = sketch();
  store.watch(({ step, explained }) => {
    const x = host.temperatures[step];
    const dots = figure.data.map(({ y, line }) => ({ x, y: y[step], colour: line.color }));
    chart.draw(figure, { upTo: explained ? Infinity : x, dots });
  }, host.signal);
  const text = el("div.tv-lesson-text", {}, textPane(host, sheet, { store }).element, credit());
  const curves = el("div.tv-lesson-curves", {}, chart.element, shareBars(host, sheet, store));
  return { ...handle, goal: peakStep, figure: el("div.tv-lesson-split", {}, text, curves) };
}

export function sideBySide(host, { copies }, store, { sheet }) {
  startFrom(store, PLAIN);
  const columns = copies.map(({ name, step }) => {
    const own = createStore({ ...PLAIN, step });
    const [changed, bar, keywords] = [el("b"), el("span"), el("span")];
    const pane = textPane(host, sheet, { store: own, label: `The ${name.toLowerCase()} copy` });
    store.watch(({ seed }) => {
      const places = seed ? changedPlaces(sheet, step, seed) : [];
      const count = places.length;
      own.set({ seed });
      pane.select(places.map((place) => [place, place + 1]));
      setText(changed, seed ? `${counted(count, "word")} changed` : "Not rolled yet");
      changed.classList.toggle("tv-copy-key", count > 0);
      bar.style.scale = `${count / sheet.length} 1`;
      setText(
        keywords,
        `${
          formatPercent(sheet.tally(own.state).struck[KEYWORD] / sheet.classSizes[KEYWORD])
        } of keywords struck`,
      );
    }, host.signal);
    return el(
      "div.tv-copy",
      {},
      el("h2", {}, name, " ", el("span", {}, el("i", {}, "T"), ` = ${host.temperatures[step]}`)),
      pane.element,
      el(
        "p",
        { role: "status" },
        el("span.tv-unseen", {}, `${name}: `),
        changed,
        el("span.tv-bar", {}, bar),
        keywords,
      ),
    );
  });
  const figure = el("div.tv-copies", {}, columns);
  const scrollTogether = ({ target }) =>
    figure.querySelectorAll(".tv-text").forEach((text) => (text.scrollTop = target.scrollTop));
  figure.addEventListener("scroll", scrollTogether, { capture: true });
  const control = button("Roll the dice", () => store.set({ seed: store.state.seed + 1 }));
  return { figure, control, field: "seed", goal: 1 };
}

/** The occurrences that are struck by only one of a seed and the seed before it. */
function changedPlaces(sheet, step, seed) {
  const [before, now] = [seed - 1, seed].map((each) => sheet.striker({ step, seed: each }));
  return [...sheet.words.keys()].filter((place) => before(place) !== now(place));
}

export function yourText(host, { title, words, figure, step, ...data }, store) {
  const sheet = new Sheet(data.sheet);
  // This step moves the visit's own dial. It starts there, unless that is where the task ends.
  const { dial } = host;
  startFrom(store, { step: dial.state.step || step });
  store.set({ seed: dial.state.seed, view: dial.state.view });
  let shown = store.state.step;
  store.watch((state, live) => {
    const hasMoved = state.step !== shown || state.step === dial.state.step;
    if (hasMoved) dial.set({ step: shown = state.step }, { live });
  }, host.signal);
  const handle = coolingHandle(host, store, (state) => narrate(sheet, state));
  const chart = temperatureChart(host, store);
  chart.draw(figure);
  const chances = words.map((word) => {
    const value = el("b");
    store.watch(
      (state) =>
        setText(
          value,
          state.prediction === null ? "?" : formatPercent(sheet.deposition(word, state.step)),
        ),
      host.signal,
    );
    const item = el("li", {}, el("bdi", {}, sheet.spelling(word)), " ", value);
    // Its class's colour would give the answer away.
    const colour = `tv-is-${CLASSES[sheet.classes[word]].key}`;
    store.watch((state) => item.classList.toggle(colour, state.prediction !== null), host.signal);
    return item;
  });
  const text = el(
    "div.tv-lesson-text",
    {},
    textPane(host, sheet, { store }).element,
    el(
      "p.tv-note.tv-lesson-credit",
      {},
      el("bdi", {}, title),
      ` · ${counted(sheet.length, "word")}`,
    ),
  );
  const curves = el(
    "div.tv-lesson-curves.tv-lesson-own",
    {},
    el("div.tv-chances", {}, el("p.tv-note", {}, "Chance to settle"), el("ul", {}, chances)),
    chart.element,
    shareBars(host, sheet, store),
  );
  return { ...handle, figure: el("div.tv-lesson-split", {}, text, curves) };
}
