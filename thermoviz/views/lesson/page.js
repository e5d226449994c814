// The Lesson: one step at a time, with the bar that moves between them. All steps come at once,
// so moving needs no server. The address holds the step as `step=KEY`.

import { addressWith, showAddress } from "../shared/address.js";
import { currentLink } from "../shared/channel.js";
import { button, projectorButton } from "../shared/controls.js";
import { el } from "../shared/dom.js";
import { isOpen } from "./answers.js";
import { courseOf } from "./course.js";
import { homeworkPanel, limitsPanel, menu, teacherPanel } from "./panels.js";
import { UNTOUCHED } from "./progress.js";
import { stepView } from "./step.js";

const ARROWS = { ArrowRight: "PageDown", ArrowLeft: "PageUp" };

// Up to these widths the words stand above the stage. A small projector still gets a slide.
const [NARROW, NARROW_PROJECTOR] = [900, 640].map((most) => matchMedia(`(max-width: ${most}px)`));

let lessonShown;

/** @param {HTMLElement} root @param {Py.LessonData} data @param {Host} host */
export function mount(root, data, host) {
  const course = courseOf(data, host);
  const [{ say, progress, askingOf }, { steps }, { dial, signal }] = [course, data, host];
  const page = document.documentElement;
  if (!host.hasServer) followOwnAddress(data.rules, host);
  const wanted = (lessonShown ?? data.title) === data.title && dial.state.lesson_step;
  lessonShown = data.title;
  let place = steps.findIndex(({ key }) => key === (wanted || steps[0].key));
  let [showing, view] = [new AbortController(), undefined];

  const notice = el("p.tv-lesson-notice.tv-box", { role: "alert" }, say("no_such_step"));
  notice.hidden = place >= 0;
  place = Math.max(place, 0);
  const slot = el("div.tv-lesson-slot");
  const links = steps.map((step, number) => {
    const { title } = askingOf(step);
    const label = say("step_link", { number: number + 1, title });
    const onclick = (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      go(number);
    };
    return el("a", { title, "aria-label": label, onclick }, number + 1);
  });
  const back = button(say("back"), () => go(place - 1));
  const next = button(say("next"), () => go(place + 1));

  function show(state) {
    const step = steps[place];
    showing.abort();
    showing = new AbortController();
    const store = progress.storeOf(askingOf(step), state);
    const options = { store, signal: AbortSignal.any([signal, showing.signal]) };
    view = stepView(course, step, { ...options, menu: textMenu(step) });
    slot.replaceChildren(view.element);
    store.watch(({ phase }, live) => {
      if (live) return;
      steps.forEach((each, number) => {
        const isDone = progress.stateOf(askingOf(each)).phase === "explain";
        links[number].classList.toggle("tv-lesson-done", isDone);
      });
      next.classList.toggle("tv-lesson-ready", phase === "explain");
    }, options.signal);
    page.classList.toggle("tv-lesson-open", isOpen(step));
    dial.set({ lesson_step: step.key });
    links.forEach((link, number) => (link.ariaCurrent = number === place ? "step" : null));
    [back.disabled, next.disabled] = [place === 0, place === steps.length - 1];
  }

  /** @param {Py.LessonStep} step */
  function textMenu(step) {
    const titles = { ...step.menu, ...data.app?.own };
    if (!isOpen(step) || Object.keys(titles).length < 2) return false;
    return menu(say("text_menu"), titles, askingOf(step).name, (name) => {
      if (data.app?.known.includes(name)) host.call("lesson.open_text", { name }).catch(warn);
      progress.write("text", name);
      if (askingOf(step).name !== name) return; // it is on its way
      show();
      slot.querySelector("select").focus();
    });
  }

  function warn({ message }) {
    Object.assign(notice, { textContent: message, hidden: false });
  }

  function go(number) {
    if (!steps[number] || number === place) return false;
    place = number;
    notice.hidden = true;
    show();
    // A screen reader then begins at the new title, and a phone at the top of the page.
    slot.querySelector("h1").focus({ preventScroll: true });
    (root.closest("[data-testid=stMain]") ?? globalThis).scrollTo(0, 0);
    return true;
  }

  function reset() {
    show(UNTOUCHED);
    view.ask();
  }

  // A class meets each step afresh, but a learner's steps stay as they were left.
  const clicker = {
    PageDown: () => view.forward() || (go(place + 1) && dial.state.projector && view.ask()),
    PageUp: () => view.back() || (go(place - 1) && dial.state.projector && view.explain()),
  };
  function hearClicker(event) {
    // Some clickers send the arrows, which are ours only while no control needs them.
    const isFree = dial.state.projector &&
      !event.target.closest?.("input, select, textarea, .tv-text");
    const key = (isFree && ARROWS[event.key]) || event.key;
    const isOurs = clicker[key] && !event.ctrlKey && !event.metaKey && !event.altKey;
    if (!isOurs || !root.checkVisibility()) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    panels.forEach(({ panel }) => panel.hidePopover());
    clicker[key]();
  }
  // Heard on the way down, before a slider, a menu or a text box can take the key.
  addEventListener("keydown", hearClicker, { capture: true, signal });

  function aimLinks() {
    links.forEach((link, number) => {
      const values = { ...dial.state, lesson_step: steps[number].key };
      link.href = addressWith(currentLink().href, data.rules, values);
    });
  }
  function layOut() {
    const { matches } = dial.state.projector ? NARROW_PROJECTOR : NARROW;
    root.classList.toggle("tv-lesson-stacked", matches);
  }
  dial.watch((_, live) => live || [aimLinks(), layOut()], signal);
  addEventListener("resize", layOut, { signal });

  const panels = [
    ...(data.limits.length ? [limitsPanel(course)] : []),
    homeworkPanel(course, reset),
    teacherPanel(course),
  ];
  const tools = [
    button(say("reset"), reset),
    ...panels.map(({ opener }) => opener),
    projectorButton(host, say("projector")),
  ];
  const list = el("ol", {}, links.map((link) => el("li", {}, link)));
  // The address also changes with what the server chooses, of which the dial knows nothing.
  const heard = { onpointerover: aimLinks, onfocusin: aimLinks };
  const nav = el("nav", { "aria-label": say("steps"), ...heard }, back, list, next);
  root.classList.add("tv-lesson");
  root.lang = data.language;
  root.append(
    notice,
    slot,
    el("div.tv-lesson-bar", {}, nav, el("div.tv-lesson-tools", {}, tools)),
    ...panels.map(({ panel }) => panel),
  );
  show();
  signal.addEventListener("abort", () => page.classList.remove("tv-lesson-open"));
}

/** An exported page has no server to read its address, and no channel to write it. */
function followOwnAddress(rules, { dial, signal }) {
  const query = new URLSearchParams(location.search);
  if (lessonShown === undefined) {
    dial.set({ lesson_step: query.get("step"), projector: query.get("projector") === "1" });
  }
  dial.watch((state, live) => {
    try {
      if (!live) showAddress(addressWith(location.href, rules, state));
    } catch {
      // A sandboxed frame may not change its address.
    }
  }, signal);
}
