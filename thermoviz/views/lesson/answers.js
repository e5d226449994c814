// A learner's answers, as they are handed in.

import { NO_IDEA } from "./progress.js";

/** @typedef {Pick<import("./course.js").Course, "data" | "say" | "progress" | "askingOf">} Course */

/** Can it be asked of any text? @param {Py.LessonStep} step */
export const isOpen = (step) => Object.keys(step.menu).length > 0;

/** @param {Course} course @param {Py.LessonStep} step */
export function headingOf({ data, askingOf }, step) {
  const { title, text } = askingOf(step);
  const named = isOpen(step) ? ` (${data.texts[text].title})` : "";
  return `${data.steps.indexOf(step) + 1}. ${title}${named}`;
}

/** For each step: its heading, and each question with what was answered. @param {Course} course */
export function answersOf(course) {
  const { data, say, progress, askingOf } = course;
  return data.steps.map((step) => {
    const asking = askingOf(step);
    const { prediction, secondGuess, phase } = progress.stateOf(asking);
    const written = (progress.read(`written ${step.key}`) ?? "").trim();

    function choice(number) {
      if (number === null) return say("unanswered");
      if (number === NO_IDEA) return say("no_idea");
      const { label, right } = asking.options[number];
      // Until the step has explained itself, a verdict would give its answer away.
      return phase === "explain" ? `${label} (${say(right ? "right" : "wrong")})` : label;
    }

    return {
      heading: headingOf(course, step),
      predicted: prediction !== null && prediction !== NO_IDEA,
      written,
      pairs: [
        [asking.question, choice(prediction)],
        [asking.second_question, choice(secondGuess)],
        [asking.write || say("write"), written || say("unanswered")],
      ].filter(([question]) => question),
    };
  });
}

/** @param {Course} course */
export const signature = ({ data, say, progress }) =>
  `${say("name")}: ${progress.read("name") || "____________________"} · ${
    new Date().toLocaleDateString(data.language, { dateStyle: "long" })
  }`;

/** @param {Course} course */
export function answersText(course) {
  const { data, say } = course;
  const steps = answersOf(course).map(({ heading, pairs }) => [
    heading,
    ...pairs.map(([question, answer]) =>
      `${question.replaceAll("*", "")}\n${answer.replace(/^/gm, "    ")}`
    ),
  ]);
  const head = [`${data.title} · ${say("answers")}`, signature(course)];
  return [head, ...steps, [data.madeWith]].map((lines) => `${lines.join("\n")}\n`).join("\n");
}
