// What goes on paper: a worksheet, its key, and a learner's answers. Each takes the whole window,
// so that its pictures are laid out at their printed size before the browser prints.

import { button } from "../shared/controls.js";
import { el } from "../shared/dom.js";
import { createStore } from "../shared/store.js";
import { answersOf, headingOf, isOpen, signature } from "./answers.js";
import { NO_IDEA, UNTOUCHED } from "./progress.js";
import { prose } from "./prose.js";
import { explanation, finePrint } from "./step.js";

/** @typedef {import("./course.js").Course} Course */

/** The predictions come first, on pages of their own, since the pictures answer them. @param {Course} course */
export function worksheet(course) {
  const { say } = course;
  showPaper(course, say("worksheet"), (picture) => [
    el("p.tv-paper-name", {}, say("name")),
    el("h2", {}, say("part_predict")),
    ...sections(course, (step, asking) => [
      // Such a step's intro is about choosing its text.
      el("p", {}, prose(isOpen(step) ? asking.task : asking.intro)),
      picture(step, "predict"),
      el("p.tv-lesson-question", {}, prose(asking.question)),
      el("ul.tv-paper-options", {}, asking.options.map(({ label }) => el("li", {}, label))),
    ]),
    el("h2.tv-paper-turn", {}, say("part_explain")),
    ...sections(course, (step, asking) => [
      picture(step, "explain"),
      el("p.tv-lesson-question", {}, prose(asking.write || say("write"))),
      el("div.tv-paper-lines", {}, el("div"), el("div"), el("div")),
    ]),
  ]);
}

/** @param {Course} course */
export function answerKey(course) {
  const { say } = course;
  const replyTo = ({ label, reply, right }) =>
    el("li", { "data-right": right }, el("b", {}, label), " · ", prose(reply));
  showPaper(course, say("key"), () =>
    sections(course, (_, asking) => [
      el("p.tv-lesson-question", {}, prose(asking.question)),
      el("ul.tv-paper-replies", {}, asking.options.map(replyTo)),
      ...explanation(asking, say),
      asking.fine_print && finePrint(asking, say),
    ]));
}

/** @param {Course} course */
export function answerSheet(course) {
  const pair = ([question, answer]) => [
    el("p.tv-note", {}, prose(question)),
    el("p.tv-paper-answer", { dir: "auto" }, answer),
  ];
  showPaper(course, course.say("answers"), () => [
    el("p", {}, signature(course)),
    ...answersOf(course).map(({ heading, pairs }) =>
      el("section", {}, el("h3", {}, heading), pairs.flatMap(pair))
    ),
  ]);
}

/** @param {Course} course @param {(step: Py.LessonStep, asking: Py.Asking) => any[]} content */
function sections(course, content) {
  return course.data.steps.map((step) => {
    const heading = el("h3", {}, headingOf(course, step));
    return el("section", { "data-kind": step.kind }, heading, content(step, course.askingOf(step)));
  });
}

/** @param {Course} course @param {(picture: Function) => HTMLElement[]} content */
function showPaper({ data, host, say, stageOf }, title, content) {
  const [page, closing] = [document.documentElement, new AbortController()];
  const signal = AbortSignal.any([host.signal, closing.signal]);
  // Closing the panel gives the focus back to the button that opened it.
  const panel = /** @type {HTMLElement} */ (page.querySelector(":popover-open"));
  panel?.hidePopover();
  const opener = document.activeElement;

  function picture(step, phase) {
    const isQuestion = phase === "predict";
    const store = createStore({ ...UNTOUCHED, phase, prediction: isQuestion ? null : NO_IDEA });
    const dial = createStore({ ...host.dial.state, seed: 0, view: "strike" });
    const stage = stageOf(step, store, { signal, dial, hasServer: false });
    if (isQuestion && !stage.isInQuestion) return false;
    (stage.store ?? store).set({
      [stage.field]: isQuestion ? stage.start : stage.goal ?? stage.end,
    });
    // The control says where the picture was taken.
    return el(
      "div.tv-lesson-stage.tv-box",
      { inert: "" },
      el("div.tv-lesson-figure", {}, stage.figure),
      el("div.tv-lesson-control", {}, stage.control),
    );
  }

  const print = button(say("print"), () => globalThis.print());
  const close = () => {
    closing.abort();
    /** @type {HTMLElement} */ (opener)?.focus();
  };
  const paper = el(
    "main.tv.tv-paper",
    { lang: data.language },
    el("div.tv-lesson-row", {}, print, button(say("close"), close)),
    el("h1", {}, `${data.title} · ${title}`),
    el("p.tv-note", {}, data.madeWith),
    content(picture),
  );
  document.body.append(paper);
  page.classList.add("tv-on-paper");
  print.focus();
  scrollTo(0, 0);
  addEventListener("keydown", ({ key }) => key === "Escape" && close(), { signal });
  signal.addEventListener("abort", () => {
    paper.remove();
    page.classList.remove("tv-on-paper");
  });
}
