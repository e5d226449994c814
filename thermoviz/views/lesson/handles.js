// The sliders that a stage hands over. Each gives the parts of a stage that concern its control.

import { el, formatNumber, setText } from "../shared/dom.js";
import { temperatureSlider } from "../shared/slider.js";

// A thumb this near the end, as a share of the track, has gone "all the way".
const NEAR_END = 0.02;

/** Set what the store does not hold yet, so that a step that is come back to is as it was left. */
export function startFrom(store, start) {
  store.set({ ...start, ...store.state });
}

/** A slider over whole numbers, kept as `count`. `describe(count)` adds words for a screen reader. */
export function countHandle(host, store, { label, min = 0, max, describe }) {
  startFrom(store, { count: min });
  const input = el("input", {
    type: "range",
    min,
    max,
    "aria-label": label,
    oninput: () => store.set({ count: input.valueAsNumber }),
  });
  const value = el("b");
  store.watch(({ count }) => {
    input.value = count;
    input.setAttribute("aria-valuetext", `${count} of ${max}. ${describe(count)}`);
    setText(value, formatNumber(count));
  }, host.signal);
  const control = el(
    "div.tv-lesson-counter.tv-slider",
    {},
    el("span.tv-slider-end", {}, label),
    el("div.tv-track", {}, input),
    el("span.tv-readout", {}, value, ` of ${formatNumber(max)}`),
  );
  return { control, field: "count", goal: max, reaches: (count) => count === max };
}

/** The temperature, from the cold end to the hot one. */
export function warmingHandle(host, store, describe) {
  startFrom(store, { step: 0 });
  const last = host.temperatures.length - 1;
  return {
    ...temperatureHandle(host, store, describe),
    goal: last,
    reaches: (step) => step >= last * (1 - NEAR_END),
  };
}

/** The temperature, from wherever it is to the cold end. */
export function coolingHandle(host, store, describe) {
  return { ...temperatureHandle(host, store, describe), goal: 0 };
}

function temperatureHandle(host, store, describe) {
  // A step has one control, and Play would sweep the wrong way for most of them.
  const control = temperatureSlider(host, { store, describe, play: false });
  return { control, field: "step" };
}
