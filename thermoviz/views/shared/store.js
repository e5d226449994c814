// A little shared state, and those who redraw when it changes.

/** @template State @param {State} initial @returns {Store<State>} */
export function createStore(initial) {
  const watchers = new Set();
  return {
    state: initial,

    set(patch, { live = false } = {}) {
      this.state = { ...this.state, ...patch };
      for (const watcher of [...watchers]) watcher(this.state, live);
    },

    watch(watcher, signal) {
      watchers.add(watcher);
      signal?.addEventListener("abort", () => watchers.delete(watcher));
      watcher(this.state, false);
    },
  };
}
