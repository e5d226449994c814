// One step: it asks for a prediction, hands over the stage's control, and then explains.

import { button } from "../shared/controls.js";
import { el, onResize } from "../shared/dom.js";
import { beats } from "./beats.js";
import { NO_IDEA } from "./progress.js";
import { prose } from "./prose.js";

// Below the last of these, the back row could not read the words, so they scroll instead.
const TYPE_SCALES = [1, 0.95, 0.9, 0.85, 0.8, 0.75];

/**
 * Gives its element and its beats. `menu` is shown with the question.
 * @param {import("./course.js").Course} course @param {Py.LessonStep} step
 * @param {{store: Store<any>, signal: AbortSignal, menu: HTMLElement | false}} options
 */
export function stepView(course, step, { store, signal, menu }) {
  const { say, progress, data } = course;
  const asking = course.askingOf(step);
  const stage = course.stageOf(step, store, { signal });
  const moves = beats(stage, store, {
    asksAgain: Boolean(asking.second_question),
    isStill: matchMedia("(prefers-reduced-motion: reduce)").matches,
    signal,
  });
  const control = el(
    "fieldset.tv-lesson-control",
    { "aria-label": asking.task, onpointerdown: moves.stop, onkeydown: moves.stop },
    stage.control,
  );
  const guide = el("div.tv-lesson-guide");
  const answer = el("div.tv-lesson-answer", { "aria-live": "polite", tabindex: -1 });
  const position = { number: data.steps.indexOf(step) + 1, count: data.steps.length };
  const element = el(
    "section.tv-lesson-step",
    { "data-step": step.key, "data-kind": step.kind },
    el(
      "header",
      {},
      el("p.tv-lesson-position", {}, say("position", position)),
      el("h1", { tabindex: -1 }, asking.title),
    ),
    guide,
    el(
      "div.tv-lesson-stage.tv-box",
      {},
      menu,
      el("div.tv-lesson-figure", {}, stage.figure),
      control,
    ),
    answer,
  );

  function predict(prediction) {
    moves.predict(prediction);
    control.querySelector("input, button").focus({ preventScroll: true });
    // On a phone, focus alone would centre the control and push the picture off the top.
    control.scrollIntoView({ block: "nearest" });
  }

  function guessAgain(secondGuess) {
    store.set({ secondGuess, phase: "explain" });
    answer.focus();
  }

  function showMe() {
    moves.showMe();
    answer.focus();
  }

  function question(text, choose) {
    const buttons = asking.options.map(({ label }, number) =>
      el("button.tv-lesson-option", { type: "button", onclick: () => choose(number) }, bdi(label))
    );
    return el(
      "div.tv-lesson-card",
      { role: "group", "aria-label": text },
      el("p.tv-lesson-question", {}, tag(say("predict")), prose(text)),
      el("div.tv-lesson-options", {}, buttons),
      el("button.tv-link", { type: "button", onclick: () => choose(NO_IDEA) }, say("no_idea")),
    );
  }

  function task({ prediction }) {
    const said = asking.options[prediction]?.label;
    return el(
      "div.tv-lesson-card.tv-lesson-task",
      {},
      el(
        "p.tv-lesson-said",
        {},
        prose(asking.question),
        said && [` ${say("you_said")} `, el("b", {}, bdi(said))],
      ),
      el("p.tv-lesson-question", {}, tag(say("try_it")), prose(asking.task)),
      button(say("show_me"), showMe),
    );
  }

  function reply({ prediction, secondGuess }) {
    const [chosen, second] = [prediction, secondGuess].map((number) => asking.options[number]);
    const right = asking.options.find((option) => option.right);
    const shown = chosen ?? right;
    const verdict = chosen ? say(chosen.right ? "right" : "wrong") : say("answer");
    const afterwards = second && ` ${say(second.right ? "second_right" : "second_wrong")}`;
    return el(
      "div.tv-lesson-reply",
      {},
      el("p.tv-note", {}, prose(asking.question)),
      el("p.tv-lesson-verdict", {}, el("b", {}, bdi(shown.label)), tag(verdict)),
      el("p", {}, prose(shown.reply), afterwards),
      !shown.right && el("p", {}, `${say("answer_is")} `, el("b", {}, bdi(right.label))),
    );
  }

  function writing() {
    const [key, warning] = [`written ${step.key}`, el("span.tv-note", { role: "status" })];
    const keep =
      () => (warning.textContent = progress.write(key, box.value) ? "" : say("not_kept"));
    const box = el("textarea.tv-input", { rows: 2, dir: "auto", oninput: keep });
    box.value = progress.read(key) ?? "";
    const prompt = el("span", {}, prose(asking.write || say("write")));
    return el("div.tv-lesson-writing", {}, el("label", {}, prompt, box), warning);
  }

  function showPhase(state) {
    const { phase } = state;
    const isAskingAgain = phase === "shown" && asking.second_question;
    element.dataset.phase = isAskingAgain ? "again" : phase;
    control.disabled = phase === "predict";
    guide.replaceChildren(
      el("p", {}, prose(asking.intro)),
      phase === "predict" ? question(asking.question, predict) : task(state),
    );
    answer.replaceChildren();
    if (isAskingAgain) answer.append(question(asking.second_question, guessAgain));
    if (phase !== "explain") return;
    answer.append(reply(state), ...explanation(asking, say), writing());
    if (asking.fine_print) answer.append(finePrint(asking, say));
  }

  const fitWords = () => [guide, answer].forEach(shrinkToFit);
  let shown;
  store.watch((state) => {
    if (state.phase === shown) return;
    shown = state.phase;
    showPhase(state);
    fitWords();
  }, signal);
  onResize(element, fitWords, signal);
  return { element, ...moves };
}

/** A clicker cannot scroll, and neither a teacher's wording nor an export's font is known here. */
function shrinkToFit(box) {
  if (!box.closest(".tv-projector")) return;
  for (const scale of TYPE_SCALES) {
    box.style.setProperty("--type-scale", scale);
    if (box.scrollHeight <= box.clientHeight) return;
  }
}

const tag = (text) => el("span.tv-lesson-tag", {}, text);
const bdi = (text) => el("bdi", {}, text);

/** @param {Py.Asking} asking */
export function explanation({ explanation, symbols }, say) {
  return [
    ...explanation.split(/\n+/).map((paragraph) => el("p", {}, prose(paragraph))),
    ...(symbols ? [el("p.tv-lesson-symbols", {}, tag(say("in_symbols")), prose(symbols))] : []),
  ];
}

/** @param {Py.Asking} asking */
export const finePrint = ({ fine_print }, say) =>
  el("p.tv-lesson-fine.tv-note", {}, el("b", {}, `${say("fine_print")} `), prose(fine_print));
