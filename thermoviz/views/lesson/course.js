// A lesson as it stands for this learner: which text each step is on, and its stage.

import { Sheet } from "../shared/sheet.js";
import { progressOf } from "./progress.js";
import { speaker } from "./say.js";
import { STAGES } from "./stages.js";

/** @param {Py.LessonData} data @param {Host} host */
export function courseOf(data, host) {
  const say = speaker(data.words);
  // Homework takes several evenings. The app is for a classroom, whose next user has a new tab.
  const progress = progressOf(data.title, () => (data.app ? sessionStorage : localStorage));
  const sheets = new Map();

  const followed = String(data.app?.followed);
  if (data.app?.followed && followed !== progress.read("followed")) {
    progress.write("text", data.app.followed[0]);
  }
  progress.write("followed", followed);

  /** @param {Py.LessonStep} step */
  const askingOf = ({ askings }) =>
    askings.find(({ name }) => name === progress.read("text")) ?? askings[0];

  /** @param {Py.LessonStep} step @param {Store<any>} store @param {Partial<Host>} changes */
  function stageOf(step, store, changes) {
    const { stage, text } = askingOf(step);
    const { sheet, title, credit } = data.texts[text];
    if (!sheets.has(text)) sheets.set(text, new Sheet(sheet));
    const scene = { host: { ...host, ...changes }, store, say, title, credit, tables: sheet };
    return STAGES[step.kind](stage, { ...scene, sheet: sheets.get(text) });
  }

  return { data, host, say, progress, askingOf, stageOf };
}

/** @typedef {ReturnType<typeof courseOf>} Course */
