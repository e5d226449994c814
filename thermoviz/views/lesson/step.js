// One step: it asks for a prediction, hands over the stage's control, and then explains.
//
// A stage is `(host, data, store, example)`, and gives:
//   figure, control  its elements
//   field            what its control sets in the store
//   goal             the value that best shows what the step explains, for "Show me"
//   reaches(value)   has the learner done the task? By default, on reaching the goal

import { button } from "../shared/controls.js";
import { el } from "../shared/dom.js";
import { prose } from "./prose.js";

const NO_IDEA = -1;

/** `prediction` and `secondGuess` are places among the options. A stage adds fields of its own. */
export const UNTOUCHED = { prediction: null, tried: false, secondGuess: null, explained: false };

export function stepView(host, step, stage, store, position) {
  const { field, goal, reaches = (value) => value === goal } = stage;
  const control = el("fieldset.tv-lesson-control", { "aria-label": step.task }, stage.control);
  const guide = el("div.tv-lesson-guide");
  const answer = el("div.tv-lesson-answer", { "aria-live": "polite", tabindex: -1 });
  const finePrint = el(
    "p.tv-lesson-fine.tv-note",
    {},
    el("b", {}, "The small print. "),
    prose(step.fine_print),
  );
  const element = el(
    "section.tv-lesson-step",
    { "data-step": step.key },
    el(
      "header",
      {},
      el("p.tv-lesson-position", {}, position),
      el("h1", { tabindex: -1 }, step.title),
    ),
    guide,
    el("div.tv-lesson-stage.tv-box", {}, el("div.tv-lesson-figure", {}, stage.figure), control),
    answer,
  );

  function predict(prediction) {
    store.set({ prediction });
    control.querySelector("input, button").focus({ preventScroll: true });
    // On a phone, focus alone would centre the control and push the picture off the top.
    control.scrollIntoView({ block: "nearest" });
  }

  function guessAgain(secondGuess) {
    store.set({ secondGuess, explained: true });
    answer.focus();
  }

  function showMe() {
    store.set({ [field]: goal, ...finished() });
    answer.focus();
  }

  const finished = () => ({ tried: true, explained: !step.second_question });

  function showPhase(phase, state) {
    element.dataset.phase = phase;
    control.disabled = phase === "predict";
    const intro = el("p", {}, prose(step.intro));
    if (phase === "predict") {
      guide.replaceChildren(intro, question(step.question, step.options, predict));
    } else guide.replaceChildren(intro, task(step, state, showMe));
    if (phase === "again") {
      answer.replaceChildren(question(step.second_question, step.options, guessAgain));
    }
    if (phase === "explain") answer.replaceChildren(...explanation(step, state), finePrint);
  }

  let [shown, value] = [null, store.state[field]];
  store.watch((state) => {
    const moved = state[field] !== value;
    value = state[field];
    if (moved && state.prediction !== null && !state.tried && reaches(value)) {
      return store.set(finished());
    }
    const phase = phaseOf(state);
    if (phase !== shown) showPhase(shown = phase, state);
  }, host.signal);
  return element;
}

function phaseOf({ prediction, tried, explained }) {
  if (prediction === null) return "predict";
  if (explained) return "explain";
  return tried ? "again" : "try";
}

const tag = (text) => el("span.tv-lesson-tag", {}, text);

function question(text, options, choose) {
  const buttons = options.map(({ label }, number) =>
    el(
      "button.tv-lesson-option",
      { type: "button", onclick: () => choose(number) },
      el("bdi", {}, label),
    )
  );
  return el(
    "div.tv-lesson-card",
    { role: "group", "aria-label": text },
    el("p.tv-lesson-question", {}, tag("Predict"), prose(text)),
    el("div.tv-lesson-options", {}, buttons),
    el("button.tv-link", { type: "button", onclick: () => choose(NO_IDEA) }, "No idea: let me try"),
  );
}

function task(step, { prediction }, showMe) {
  const said = step.options[prediction]?.label;
  return el(
    "div.tv-lesson-card.tv-lesson-task",
    {},
    el(
      "p.tv-lesson-said",
      {},
      prose(step.question),
      said && [" You said: ", el("b", {}, el("bdi", {}, said))],
    ),
    el("p.tv-lesson-question", {}, tag("Try it"), prose(step.task)),
    button("Show me", showMe),
  );
}

function explanation(step, { prediction, secondGuess }) {
  const chosen = step.options[prediction];
  const right = step.options.find((option) => option.right);
  const shown = chosen ?? right;
  const verdict = chosen ? (chosen.right ? "✓ You were right" : "✗ Not this time") : "The answer";
  const second = step.options[secondGuess];
  const afterwards = second &&
    (second.right ? " With the survivors, you got it." : " Your second guess missed.");
  return [
    el(
      "div.tv-lesson-reply",
      {},
      el("p.tv-note", {}, prose(step.question)),
      el("p.tv-lesson-verdict", {}, el("b", {}, el("bdi", {}, shown.label)), tag(verdict)),
      el("p", {}, prose(shown.reply), afterwards),
      !shown.right && el("p", {}, "The answer: ", el("b", {}, el("bdi", {}, right.label))),
    ),
    ...step.explanation.split("\n").map((paragraph) => el("p", {}, prose(paragraph))),
    ...(step.symbols
      ? [el("p.tv-lesson-symbols", {}, tag("In symbols"), prose(step.symbols))]
      : []),
  ];
}
