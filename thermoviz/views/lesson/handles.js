// The controls that a stage hands over. Each gives the parts of a stage that concern its control.

import { choice } from "../shared/controls.js";
import { el, setText } from "../shared/dom.js";
import { temperatureSlider } from "../shared/slider.js";

/** @typedef {import("./stages.js").Scene} Scene */

// A thumb this near the end, as a share of the track, has gone "all the way".
const NEAR_END = 0.02;

/** Set what the store does not hold yet, so that a step that is come back to is as it was left. */
export function startFrom(store, start) {
  store.set({ ...start, ...store.state });
}

/**
 * A slider over whole numbers. `describe(count)` adds words for a screen reader.
 * @param {Scene} scene
 */
export function countHandle({ host, store, say }, options) {
  const { label, min = 0, max, describe, field = "count" } = options;
  const { read = say.number, unit = ` ${say("out_of", { count: max })}` } = options;
  startFrom(store, { [field]: min });
  const input = el("input", {
    type: "range",
    min,
    max,
    "aria-label": label,
    oninput: () => store.set({ [field]: input.valueAsNumber }, { live: true }),
    onchange: () => store.set({}),
  });
  const value = el("b");
  store.watch(({ [field]: count }) => {
    input.value = count;
    input.setAttribute("aria-valuetext", `${read(count)}${unit}. ${describe(count)}`);
    setText(value, read(count));
  }, host.signal);
  const control = el(
    "div.tv-lesson-counter.tv-slider",
    {},
    el("span.tv-slider-end", {}, label),
    el("div.tv-track", {}, input),
    el("span.tv-readout", {}, value, unit),
  );
  return { control, field, start: min, end: max };
}

/** The temperature, from the cold end to the hot one. @param {Scene} scene */
export function warmingHandle(scene, describe, temperatures = scene.host.temperatures) {
  startFrom(scene.store, { step: 0 });
  const end = temperatures.length - 1;
  const control = temperatureControl({ ...scene, host: { ...scene.host, temperatures } }, describe);
  return { control, field: "step", start: 0, end, reaches: (step) => step >= end * (1 - NEAR_END) };
}

/** @param {Scene} scene */
export function temperatureControl({ host, store, say }, describe) {
  const [label, cold, hot] = [say("temperature"), say("cold"), say("hot")];
  const wording = { label, cold, hot, number: say.local };
  // A step has one control, and Play would sweep the wrong way for most of them.
  return temperatureSlider(host, { store, describe, play: false, wording });
}

/** A row of buttons, kept as `shown`. The task is to leave the first. @param {Scene} scene */
export function choiceHandle({ host, store }, label, options, end) {
  const [start] = Object.keys(options);
  startFrom(store, { shown: start });
  const control = choice(host, { label, options, field: "shown", store });
  return { control, field: "shown", start, end, reaches: (shown) => shown !== start };
}
