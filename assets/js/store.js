// A little shared state, and those who redraw when it changes.

export function createStore(initial) {
  const watchers = new Set();
  const store = {
    state: initial,

    /** Change some fields. `live` marks a value passed on the way, in a drag or a sweep. */
    set(patch, { live = false } = {}) {
      store.state = { ...store.state, ...patch };
      for (const watcher of [...watchers]) watcher(store.state, live);
    },

    /** Call `watcher(state, live)` now and after every change, until `signal` aborts. */
    watch(watcher, signal) {
      watchers.add(watcher);
      signal?.addEventListener("abort", () => watchers.delete(watcher));
      watcher(store.state, false);
    },
  };
  return store;
}
