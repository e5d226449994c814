// On every page, unseen: keeps the address, the server and the tab's memory in step with the user.

import { setAddress } from "./address.js";

const TEXT_BOX = ".st-key-pasted textarea";
const DRAFT = "thermoviz-draft";
// A held arrow key is one change; a pause in typing is a finished text.
const [SETTLE_MILLISECONDS, TYPING_MILLISECONDS] = [80, 700];

// Outlives a change of page, so that a new visit on the server shows as a change.
let knownVisit;

export function mount(root, first, { dial, temperatures, signal, send }) {
  let data, timer;

  function publish() {
    const { step, seed, view, projector } = dial.state;
    setAddress({ ...data.link, T: temperatures[step], seed, view, projector: projector ? 1 : null });
    if (Object.entries(dial.state).some(([name, value]) => data.dial[name] !== value)) send({ dial: dial.state });
  }

  function update(next) {
    data = next;
    if (data.visit !== knownVisit) {
      // The server has forgotten this tab, by a reload or a dropped connection: remind it.
      const draft = sessionStorage.getItem(DRAFT);
      const mustResume = knownVisit || draft || data.awaitsText;
      knownVisit = data.visit;
      if (mustResume) return send({ resume: { query: location.search, draft } });
    }
    if (timer === undefined && !data.awaitsText) publish();
  }

  update(first);
  let isFirstCall = true;
  dial.watch((_, live) => {
    if (isFirstCall) return (isFirstCall = false);
    clearTimeout(timer);
    timer = live ? null : setTimeout(() => publish((timer = undefined)), SETTLE_MILLISECONDS);
  }, signal);
  signal.addEventListener("abort", () => clearTimeout(timer));
  followTextBox(signal);
  return update;
}

/** Analyse a paste at once and typing after a pause, where Streamlit waits for Ctrl+Enter. */
function followTextBox(signal) {
  let timer;
  document.addEventListener("input", ({ target, inputType, data }) => {
    if (!target.matches(TEXT_BOX)) return;
    const isTyping = inputType !== "insertFromPaste" && !(data?.length > 20);
    const submit = () => {
      keepDraft(target.value);
      target.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", ctrlKey: true, bubbles: true }));
    };
    clearTimeout(timer);
    timer = setTimeout(submit, isTyping ? TYPING_MILLISECONDS : 0);
  }, { signal });
}

function keepDraft(text) {
  try {
    sessionStorage.setItem(DRAFT, text);
  } catch {
    // A tab holds about five million characters. Past that, an older draft must not come back.
    sessionStorage.removeItem(DRAFT);
  }
}
