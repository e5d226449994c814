// Once reconnected, Streamlit would wait for a click, and spend it on starting a new session. This
// starts one at once. The channel cannot: it is a fragment, which a new session does not have yet.

const CONNECTION = "data-test-connection-state";

/** @type {Mount} */
export function mount(root, _data, { send, signal }) {
  const app = root.closest(".stApp");
  const observer = new MutationObserver(() => {
    if (app.getAttribute(CONNECTION) === "CONNECTED") send([]);
  });
  observer.observe(app, { attributeFilter: [CONNECTION] });
  signal.addEventListener("abort", () => observer.disconnect());
}
