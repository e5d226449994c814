// On the Compare page, unseen: keeps the pair in the address, and brings back the second text.

import { setAddress } from "../address.js";
import { reminder } from "../drafts.js";

export function mount(root, first, { send }) {
  function update(data) {
    const resume = reminder("second", data);
    if (resume) send(resume);
    else if (!data.awaitsText) setAddress(data.link);
  }

  update(first);
  return update;
}
