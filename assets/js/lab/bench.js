// What the page and its courier share. `word` is Python's `word_data`, or null until it arrives.

import { createStore } from "../store.js";

export const bench = createStore({ word: null, problem: "", send: null });

/** Ask Python for another choice, in the form of render/lab/choice.py. */
export const request = (parameters) => bench.state.send?.(parameters);

/** Ask for free numbers: those on the bench, with some changed. */
export function requestNumbers(changes) {
  const { n_t, n_v, b } = { ...bench.state.word.specimen, ...changes };
  request({ n_t: String(n_t), n_v: String(n_v), b: String(b) });
}

/** Call `show(word)` whenever there is a word's data. */
export const watchWord = (show, signal) => bench.watch(({ word }) => word && show(word), signal);
