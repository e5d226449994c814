// On the Compare page, unseen: keeps the pair in the address and the second text in the tab.

import { setAddress } from "./address.js";
import { keptDraft } from "./text_box.js";

const TEXT_BOX = ".st-key-second_pasted textarea";
const DRAFT = "thermoviz-second-draft";
const TYPING_MILLISECONDS = 700;

export function mount(root, first, { signal, send }) {
  let timer;

  function update({ link, awaitsFirst, awaitsSecond, hasFirstDraft }) {
    if (!awaitsSecond) return setAddress(link);
    // The shell restores the first text. A message sent meanwhile would undo that with the old
    // values of the widgets.
    const isShellBusy = awaitsFirst || (keptDraft() && !hasFirstDraft);
    if (!isShellBusy) send(sessionStorage.getItem(DRAFT) ?? "");
  }

  // Streamlit would wait for Ctrl+Enter.
  function submit(box) {
    box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", ctrlKey: true, bubbles: true }));
    try {
      sessionStorage.setItem(DRAFT, box.value);
    } catch {
      sessionStorage.removeItem(DRAFT); // too long to keep, and an older one must not come back
    }
  }

  document.addEventListener("input", ({ target, inputType }) => {
    if (!target.matches(TEXT_BOX)) return;
    clearTimeout(timer);
    timer = setTimeout(submit, inputType === "insertFromPaste" ? 0 : TYPING_MILLISECONDS, target);
  }, { signal });
  update(first);
  return update;
}
