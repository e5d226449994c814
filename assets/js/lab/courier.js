// Unseen: takes the page's requests to Python, and brings back the chosen word's figures.

import { setAddress } from "../address.js";
import { bench } from "./bench.js";

export function mount(root, first, { send, signal }) {
  function update({ word, problem }) {
    setAddress(word.address);
    bench.set({ word, problem, send });
  }

  signal.addEventListener("abort", () => bench.set({ word: null, problem: "", send: null }));
  update(first);
  return update;
}
