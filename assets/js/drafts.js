// The paste boxes of ui/widgets.py, made to answer without Ctrl+Enter and to outlive the server.

const BOX = '[class*="st-key-draft_"]';
// A pause this long in typing is a finished text; an insertion this long is a paste.
const [TYPING_MILLISECONDS, PASTE_CHARACTERS] = [700, 20];

// By the box's name. These outlive a change of page; the tab's storage outlives a reload too.
const drafts = {};
const knownVisits = {};
const storageKey = (name) => `thermoviz-draft-${name}`;

function submit(box) {
  const [, name] = box.closest(BOX).className.match(/st-key-draft_([a-z]+)/);
  drafts[name] = box.value;
  try {
    sessionStorage.setItem(storageKey(name), box.value);
  } catch {
    // A tab stores about five million characters. Past that, an older draft must not come back.
    sessionStorage.removeItem(storageKey(name));
  }
  box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", ctrlKey: true, bubbles: true }));
}

/** Submit a paste at once, and typing after a pause. */
export function followPasteBoxes(signal) {
  const timers = new Map();
  const typed = ({ target, inputType, data }) => {
    if (!target.closest(BOX)) return;
    const isPaste = inputType === "insertFromPaste" || data?.length > PASTE_CHARACTERS;
    clearTimeout(timers.get(target));
    timers.set(target, setTimeout(submit, isPaste ? 0 : TYPING_MILLISECONDS, target));
  };
  document.addEventListener("input", typed, { signal });
  // On a slow machine a box is there, and used, before this script is.
  for (const box of document.querySelectorAll(`${BOX} textarea`)) if (box.value) submit(box);
}

/**
 * After a reload or a dropped connection the server has forgotten this tab. This gives what to
 * remind it of, once for each new `visit`, and otherwise nothing.
 */
export function reminder(name, { visit, awaitsText }) {
  const isReconnected = name in knownVisits;
  if (knownVisits[name] === visit) return null;
  knownVisits[name] = visit;
  const stored = name in drafts ? null : sessionStorage.getItem(storageKey(name));
  const draft = drafts[name] ?? stored ?? "";
  return isReconnected || awaitsText || stored ? { query: location.search, draft } : null;
}
