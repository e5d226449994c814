// On every page, unseen: keeps the address, the server and the tab's memory in step with the user.

import { setAddress } from "./address.js";
import { followPasteBoxes, reminder } from "./drafts.js";

// A held arrow key is one change.
const SETTLE_MILLISECONDS = 80;

export function mount(root, first, { dial, temperatures, signal, send }) {
  let [data, timer, isMoving] = [first, undefined, false];

  function publish() {
    if (isMoving || data.awaitsText) return;
    const { step, seed, view, projector } = dial.state;
    setAddress({
      ...data.link,
      T: temperatures[step],
      seed,
      view,
      projector: projector ? 1 : null,
    });
    const isNews = Object.entries(dial.state).some(([name, value]) => data.dial[name] !== value);
    if (isNews) send({ dial: dial.state });
  }

  function update(next) {
    data = next;
    const resume = reminder("text", data);
    if (resume) send({ resume });
    else publish();
  }

  followPasteBoxes(signal);
  update(first);
  dial.watch((_, live) => {
    isMoving = live;
    clearTimeout(timer);
    timer = setTimeout(publish, SETTLE_MILLISECONDS);
  }, signal);
  signal.addEventListener("abort", () => clearTimeout(timer));
  return update;
}
