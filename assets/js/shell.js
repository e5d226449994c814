// On every page, unseen: keeps the address, the server and the tab's memory in step with the user.

import { setAddress } from "./address.js";
import { followTextBox, keptDraft } from "./text_box.js";

// A held arrow key is one change.
const SETTLE_MILLISECONDS = 80;

// Outlives a change of page, so that a new visit on the server shows as a change.
let knownVisit;

export function mount(root, first, { dial, temperatures, signal, send }) {
  const isTypedInto = followTextBox(signal);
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
      const draft = keptDraft();
      const mustResume = knownVisit || data.awaitsText || (draft && !isTypedInto);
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
  return update;
}
