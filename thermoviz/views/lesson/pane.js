// A stage's text, and the bars beside it, in the lesson's words.

import { CLASSES } from "../shared/classes.js";
import { shareBars } from "../shared/curves.js";
import { el } from "../shared/dom.js";
import { Sheet } from "../shared/sheet.js";
import { textPane } from "../shared/text_pane.js";

/** @typedef {import("./stages.js").Scene} Scene */

// The wording's figures were computed for this seed.
export const PLAIN = { seed: 0, view: "strike" };

/** @param {Scene} scene */
export function pane({ host, sheet, store, say, title }, options = {}) {
  const tip = (word, { step }) =>
    say("tooltip", {
      kind: say(`${CLASSES[sheet.classes[word]].key}_one`),
      chance: say.percent(sheet.deposition(word, step)),
    });
  return textPane(host, sheet, { store, label: title, tip, mapLabel: say("text_map"), ...options });
}

/** The text at no temperature: only boiling it down strikes a word. @param {Scene} scene */
export function unheatedPane(scene, store) {
  const sheet = new Sheet(scene.tables);
  sheet.thresholds.fill(0);
  const { element, select } = pane({ ...scene, sheet, store }, { marked: false });
  element.classList.add("tv-unheated");
  return { element, select };
}

/** @param {Scene} scene */
export function credited({ title, credit, sheet, say }, element) {
  const parts = [title, say("length", { count: sheet.length }), credit].filter(Boolean);
  const line = parts.flatMap((part, at) => [at ? " · " : "", el("bdi", {}, part)]);
  return el("div.tv-lesson-text", {}, element, el("p.tv-note.tv-lesson-credit", {}, line));
}

/** Gives the bars, and the same in words for a screen reader. @param {Scene} scene */
export function shares({ host, sheet, store, say }) {
  const name = (classId) => say(`${CLASSES[classId].key}_many`);
  const struck = (share) => say("struck", { share: say.percent(share) });
  const hint = (_, count) => say("class_size", { count });
  const wording = { label: say("shares"), none: say("none"), name, hint, struck };
  const describe = (state) =>
    sheet.tally(state).struck.flatMap((count, classId) => {
      const size = sheet.classSizes[classId];
      return size ? [`${name(classId)}: ${struck(count / size)}.`] : [];
    }).join(" ");
  return { element: shareBars(host, sheet, store, wording), describe };
}

export const split = (text, ...side) =>
  el("div.tv-lesson-split", {}, text, el("div.tv-lesson-curves", {}, side));
