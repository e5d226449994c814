// The Lesson: one step at a time, with the bar that moves between them. All steps come at once,
// so moving needs no server. The address holds the step as `step=KEY`; docs/teaching.md lists them.

import { button, projectorButton } from "../shared/controls.js";
import { el } from "../shared/dom.js";
import { prose } from "./prose.js";
import { STAGES } from "./stages.js";
import { stepView, UNTOUCHED } from "./step.js";
import { Sheet } from "../shared/sheet.js";
import { createStore } from "../shared/store.js";

const CLICKER = { PageUp: -1, PageDown: 1 };

// Each step's store, which outlives a visit to another page.
const progress = new Map();

export function mount(root, first, host) {
  const example = { title: first.example.title, sheet: new Sheet(first.example.sheet) };
  let { steps } = first;
  let [place, showing] = [0, new AbortController()];

  const notice = el("p.tv-lesson-notice.tv-box", { role: "alert", hidden: "" });
  const slot = el("div.tv-lesson-slot");
  const links = steps.map(({ title }, number) =>
    el(
      "a",
      {
        title,
        "aria-label": `Step ${number + 1}: ${title}`,
        onclick: (event) => follow(event, number),
      },
      number + 1,
    )
  );
  const [back, next] = [button("Back", () => go(place - 1)), button("Next", () => go(place + 1))];
  const limits = limitsPanel(first.limits);

  function storeOf({ key, options }) {
    // Other options mean another text, on which nothing has been predicted yet.
    const asked = JSON.stringify(options);
    if (progress.get(key)?.asked !== asked) {
      progress.set(key, { asked, store: createStore(UNTOUCHED) });
    }
    return progress.get(key).store;
  }

  function show() {
    const step = steps[place];
    showing.abort();
    showing = new AbortController();
    const stepHost = { ...host, signal: AbortSignal.any([host.signal, showing.signal]) };
    const store = storeOf(step);
    const stage = STAGES[step.key](stepHost, step.stage, store, example);
    slot.replaceChildren(
      stepView(stepHost, step, stage, store, `Step ${place + 1} of ${steps.length}`),
    );
    store.watch(({ explained }) => {
      steps.forEach((each, number) =>
        links[number].classList.toggle("tv-lesson-done", storeOf(each).state.explained)
      );
      next.classList.toggle("tv-lesson-ready", explained);
    }, stepHost.signal);
    document.documentElement.classList.toggle("tv-lesson-last", place === steps.length - 1);
    host.dial.set({ lesson_step: step.key });
    links.forEach((link, number) => (link.ariaCurrent = number === place ? "step" : null));
    [back.disabled, next.disabled] = [place === 0, place === steps.length - 1];
  }

  function go(number) {
    if (number < 0 || number >= steps.length || number === place) return;
    place = number;
    notice.hidden = true;
    limits.panel.hidePopover();
    show();
    // A screen reader then begins at the new title, and a phone at the top of the page.
    slot.querySelector("h1").focus({ preventScroll: true });
    root.closest("[data-testid=stMain]")?.scrollTo(0, 0);
  }

  function follow(event, number) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(number);
  }

  function reset() {
    showing.abort();
    progress.delete(steps[place].key);
    show();
  }

  function hearClicker(event) {
    if (!CLICKER[event.key] || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    go(place + CLICKER[event.key]);
  }
  // Heard on the way down, before a slider, a menu or a text box can take the key.
  addEventListener("keydown", hearClicker, { capture: true, signal: host.signal });

  host.dial.watch(({ projector }) => {
    const view = projector ? "&projector=1" : "";
    links.forEach((link, number) => (link.href = `?step=${steps[number].key}${view}`));
  }, host.signal);

  const wanted = host.dial.state.lesson_step ?? steps[0].key;
  place = steps.findIndex(({ key }) => key === wanted);
  if (place < 0) {
    place = 0;
    notice.hidden = false;
    notice.textContent =
      "This link names a step that the lesson does not have, so here is the first.";
  }

  const tools = [button("Reset step", reset), limits.opener, projectorButton(host)];
  root.classList.add("tv-lesson");
  root.append(
    notice,
    slot,
    el(
      "div.tv-lesson-bar",
      {},
      el(
        "nav",
        { "aria-label": "Steps" },
        back,
        el(
          "ol",
          {},
          links.map((link) => el("li", {}, link)),
        ),
        next,
      ),
      el("div.tv-lesson-tools", {}, tools),
    ),
    limits.panel,
  );
  show();
  host.signal.addEventListener(
    "abort",
    () => document.documentElement.classList.remove("tv-lesson-last"),
  );

  // New data means a new text, which only the last step shows.
  return (data) => {
    ({ steps } = data);
    if (place === steps.length - 1) show();
  };
}

function limitsPanel({ title, paragraphs }) {
  const close = button("Close", () => panel.hidePopover(), { autofocus: "" });
  const panel = el(
    "div.tv-lesson-limits.tv-box",
    { popover: "", role: "dialog", "aria-label": title },
    el("div", {}, el("h2", {}, title), close),
    paragraphs.map((paragraph) => el("p", {}, prose(paragraph))),
  );
  // Escape closes the panel, and must not end projector view as well.
  panel.addEventListener("keydown", (event) => event.key === "Escape" && event.stopPropagation());
  const opener = button(title);
  opener.popoverTargetElement = panel;
  return { panel, opener };
}
