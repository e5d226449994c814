// What the tab remembers through a reload. No other tab or visitor can read it.

const PREFIX = "thermoviz ";
// Also for what the storage refuses: it holds about five million characters, and none in a sandbox.
const held = new Map();

/** @param {string} key */
export function recall(key) {
  try {
    if (!held.has(key)) held.set(key, JSON.parse(sessionStorage.getItem(PREFIX + key)));
  } catch {
    return null;
  }
  return held.get(key);
}

/** @param {string} key @param {unknown} value */
export function memorise(key, value) {
  held.set(key, value);
  try {
    // Removed first, so that an older value cannot come back in place of one that is too large.
    sessionStorage.removeItem(PREFIX + key);
    sessionStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // It lasts until a reload.
  }
}
