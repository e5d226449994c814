// The Share and Export buttons. Both wait for what the server is still working on, so that what is
// taken away is what is on the screen.

import { currentLink } from "./channel.js";
import { button } from "./controls.js";
import { el, saveFile } from "./dom.js";
import { stopPlaying } from "./slider.js";

/** @param {HTMLElement} root @param {Py.TakeAwayData} first @param {Host} host */
export function mount(root, first, host) {
  let data = first;
  const address = el("input", { readonly: "", "aria-label": "Link to this picture" });
  const [copied, made] = [el("p", { role: "status" }), el("p.tv-note", { role: "status" })];
  const note = el("p.tv-note");
  const files = el("div.tv-downloads");

  async function share() {
    [address.value, copied.textContent] = ["", "Making the link…"];
    await host.call("shared.settle", {});
    address.value = currentLink().href;
    address.select();
    // A page served to a room over plain HTTP has no clipboard.
    const isCopied = await navigator.clipboard?.writeText(address.value).then(
      () => true,
      () => false,
    );
    copied.textContent = isCopied ? "Link copied." : "Copy this link:";
  }

  async function download(kind) {
    made.textContent = "Making the file…";
    try {
      const { name, base64 } = await host.call(/** @type {"explore.file"} */ (data.call), { kind });
      saveFile(name, base64);
      made.textContent = `Saved as ${name}.`;
      host.call("shared.settle", {}); // or the server would hold the file until the next call
    } catch (error) {
      made.textContent = error.message;
    }
  }

  /** @param {Py.TakeAwayData} next */
  function update(next) {
    data = next;
    note.textContent = data.leftOut.length
      ? `A link never holds your own ${data.leftOut.join(" or ")}.`
      : "It holds every setting of this page.";
    const kinds = Object.entries(data.downloads);
    if (files.textContent !== kinds.map(([, label]) => label).join("")) {
      files.replaceChildren(...kinds.map(([kind, label]) => button(label, () => download(kind))));
    }
    exporter.hidden = !kinds.length;
  }

  const exporter = menu("Export", () => (made.textContent = ""), files, made);
  root.classList.add("tv-take-away");
  root.append(menu("Share", share, copied, address, note), exporter);
  update(first);
  return update;
}

function menu(name, opened, ...content) {
  const panel = el("div.tv-menu-panel", { popover: "" }, content);
  const opener = el("button.tv-menu", { type: "button" }, name);
  opener.popoverTargetElement = panel;
  panel.addEventListener("beforetoggle", (/** @type {ToggleEvent} */ { newState }) => {
    if (newState !== "open") return;
    panel.style.top = `${opener.getBoundingClientRect().bottom + 8}px`;
    stopPlaying();
    opened();
  });
  return el("div", {}, opener, panel);
}
