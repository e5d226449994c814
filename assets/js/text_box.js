// Streamlit's text box, made to answer without Ctrl+Enter and to outlive the server's memory.

const TEXT_BOX = ".st-key-pasted textarea";
const DRAFT = "thermoviz-draft";
// A pause this long in typing is a finished text; an insertion this long is a paste.
const [TYPING_MILLISECONDS, PASTE_CHARACTERS] = [700, 20];

let draft = sessionStorage.getItem(DRAFT);

/** What was last in the box, in this tab. It is gone when the tab closes. */
export const keptDraft = () => draft;

function submit(box) {
  draft = box.value;
  try {
    sessionStorage.setItem(DRAFT, draft);
  } catch {
    // A tab stores about five million characters. Past that, an older draft must not come back.
    sessionStorage.removeItem(DRAFT);
  }
  box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", ctrlKey: true, bubbles: true }));
}

/** Submit a paste at once, and typing after a pause. Says whether the box was used before now. */
export function followTextBox(signal) {
  let timer;
  const typed = ({ target, inputType, data }) => {
    if (!target.matches(TEXT_BOX)) return;
    const isPaste = inputType === "insertFromPaste" || data?.length > PASTE_CHARACTERS;
    clearTimeout(timer);
    timer = setTimeout(() => submit(target), isPaste ? 0 : TYPING_MILLISECONDS);
  };
  document.addEventListener("input", typed, { signal });

  // On a slow machine the box is there before this script is.
  const box = document.querySelector(TEXT_BOX);
  if (box?.value) submit(box);
  return Boolean(box?.value);
}
