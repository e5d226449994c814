// The lesson's wording, with figures put in. wording.py does the same in Python.

import { formatNumber } from "../shared/dom.js";

/**
 * Gives `say(key, facts)`, which also writes figures with the lesson's marks.
 * @param {Py.LessonData["words"]} words
 */
export function speaker(words) {
  const marks = { ".": words.decimal_mark, ",": words.thousands_mark };
  const local = (figure) => `${figure}`.replace(/[.,]/g, (mark) => marks[mark]);
  const number = (value) => local(formatNumber(value)).replace(/^-/, "−");

  function say(key, facts = {}) {
    const text = (facts.count === 1 && words[`${key}_one`]) || words[key];
    return text.replace(
      /\{(\w+)\}/g,
      (_, name) => typeof facts[name] === "number" ? number(facts[name]) : facts[name],
    );
  }

  const percent = (share) => say("percent", { number: (100 * share).toFixed() });
  return Object.assign(say, { local, number, percent });
}

/** @typedef {ReturnType<typeof speaker>} Say */
