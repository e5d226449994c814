// A text box that answers by itself. Each keystroke is in the tab's memory before anything else.

import { keepDraft, sendDraft } from "./channel.js";
import { button } from "./controls.js";
import { el } from "./dom.js";
import { recall } from "./memory.js";

// A pause this long in typing is a finished text; an insertion this long is a paste.
const [TYPING_MILLISECONDS, PASTE_CHARACTERS] = [700, 20];

/** @param {HTMLElement} root @param {Py.TextBoxData} data @param {Host} host */
export function mount(root, { box, label, placeholder, standard }, { signal }) {
  let timer;

  function send() {
    clearTimeout(timer);
    timer = undefined;
    sendDraft(box);
  }

  /** @param {InputEvent} event */
  function oninput({ inputType, data }) {
    keepDraft(box, area.value);
    clearTimeout(timer);
    // An input method may put a long text in line by line, so even a paste waits its turn.
    const isPaste = inputType === "insertFromPaste" || data?.length > PASTE_CHARACTERS;
    timer = setTimeout(send, isPaste ? 0 : TYPING_MILLISECONDS);
  }

  function reset() {
    area.value = standard;
    keepDraft(box, null);
    send();
  }

  const finish = () => timer && send();
  const area = el("textarea.tv-text-box", {
    "aria-label": label,
    placeholder,
    dir: "auto",
    spellcheck: "false",
    oninput,
    onblur: finish,
    onkeydown: (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && send(),
  });
  area.value = recall(`draft ${box}`) ?? standard;
  signal.addEventListener("abort", finish);
  root.append(area, standard && button("Reset the list", reset));
}
