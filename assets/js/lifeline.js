// On every page, unseen: wakes the server when a dropped connection comes back.
//
// Streamlit would wait for the user's next click, and a server that has forgotten the visit would
// spend that click on starting a new one.

const STATE = "data-test-connection-state";

export function mount(root, data, { send, signal }) {
  const app = root.closest(".stApp");
  const observer = new MutationObserver(
    () => app.getAttribute(STATE) === "CONNECTED" && send(true),
  );
  observer.observe(app, { attributeFilter: [STATE] });
  signal.addEventListener("abort", () => observer.disconnect());
}
