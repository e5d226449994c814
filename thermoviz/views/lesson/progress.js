// What a learner has done and written. It never leaves the browser.

import { createStore } from "../shared/store.js";

/** `prediction` and `secondGuess` are places among the options. A stage adds fields of its own. */
export const UNTOUCHED = { phase: "predict", prediction: null, secondGuess: null };
export const NO_IDEA = -1;

// Also for what the storage refuses: a course platform's frame may have none.
const held = new Map();

/**
 * @param {string} title the lesson's
 * @param {() => Storage} storage even naming one can throw
 */
export function progressOf(title, storage) {
  const prefix = `thermoviz lesson ${JSON.stringify(title)} `;

  function attempt(use) {
    try {
      return use(storage());
    } catch {
      return null;
    }
  }

  const read = (key) =>
    held.get(prefix + key) ?? attempt((kept) => JSON.parse(kept.getItem(prefix + key)));

  /** Gives whether the value will survive a reload. */
  function write(key, value) {
    const isKept = attempt((kept) => (kept.setItem(prefix + key, JSON.stringify(value)), true));
    if (isKept) held.delete(prefix + key);
    else held.set(prefix + key, value);
    return Boolean(isKept);
  }

  /** @param {Py.Asking} asking */
  const stateOf = ({ id }) => read(`step ${id}`) ?? UNTOUCHED;

  return {
    read,
    write,
    stateOf,
    /** A step's store, which saves itself. @param {Py.Asking} asking */
    storeOf(asking, state = stateOf(asking)) {
      const store = createStore(state);
      store.watch((now, live) => live || write(`step ${asking.id}`, now));
      return store;
    },
    erase() {
      const isOurs = (key) => key.startsWith(prefix);
      [...held.keys()].filter(isOurs).forEach((key) => held.delete(key));
      attempt((kept) => Object.keys(kept).filter(isOurs).forEach((key) => kept.removeItem(key)));
    },
  };
}

/** @typedef {ReturnType<typeof progressOf>} Progress */
