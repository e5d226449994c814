// The Share button: shows the page's address, and copies it where the browser allows.

import { el } from "./dom.js";

export function mount(root, data) {
  const address = el("input", { readonly: "", "aria-label": "Link to this picture" });
  const status = el("p", { role: "status" });
  const note = el("p.tv-note", {}, data.note);
  const panel = el("div.tv-share-panel", { popover: "" }, status, address, note);
  const opener = el("button.tv-share", { type: "button" }, "Share");
  opener.popoverTargetElement = panel;

  panel.addEventListener("toggle", async ({ newState }) => {
    if (newState !== "open") return;
    panel.style.top = `${opener.getBoundingClientRect().bottom + 8}px`;
    address.value = location.href;
    address.select();
    // A page served to a room over plain HTTP has no clipboard.
    const copied = await navigator.clipboard?.writeText(location.href).then(
      () => true,
      () => false,
    );
    status.textContent = copied ? "Link copied." : "Copy this link:";
  });
  root.append(opener, panel);
}
