// What the page's parts share. `word` is Python's `word_data`, or null until it arrives.

import { createStore } from "../shared/store.js";

export const bench = createStore({ word: null, problem: "", send: null });

/** Ask Python for another choice, in the form of choice.py. */
export const request = (parameters) => bench.state.send?.(parameters);

/** @param {Host} host */
export async function openBench({ dial, call }) {
  const chosen = () => {
    const { word, n_t, n_v, b, beside } = dial.state;
    const entries = Object.entries({ word, n_t, n_v, b, beside });
    return Object.fromEntries(entries.filter(([, value]) => value !== null));
  };
  async function send(changes, shown = chosen()) {
    try {
      const word = await call("lab.word", { shown, changes }, { topic: "lab word" });
      dial.set(word.address);
      bench.set({ word, problem: "" });
    } catch (error) {
      if (!bench.state.word) await send({}, {});
      bench.set({ problem: error.message });
    }
  }
  bench.set({ word: null, problem: "", send });
  await send({});
}

/** Ask for free numbers: those on the bench, with some changed. */
export function requestNumbers(changes) {
  const { n_t, n_v, b } = { ...bench.state.word.specimen, ...changes };
  request({ n_t: String(n_t), n_v: String(n_v), b: String(b) });
}

/** Call `show(word)` whenever there is a word's data. */
export const watchWord = (show, signal) => bench.watch(({ word }) => word && show(word), signal);
