// Each kind of step's stage. lesson.py has the same kinds.

import { bursts, expected, keywords, vocabularies } from "./counts.js";
import { energy, freeEnergy, peak } from "./molecules.js";
import { boil, classes, guess, sideBySide, yourText } from "./texts.js";
import { entropy } from "./ways.js";

/**
 * @typedef {object} Scene
 * @property {Host} host
 * @property {Store<any>} store the step's
 * @property {import("./say.js").Say} say
 * @property {import("../shared/sheet.js").Sheet} sheet
 * @property {Py.SheetData} tables what the sheet is made of
 * @property {string} title the text's
 * @property {string} credit
 *
 * @typedef {object} Stage
 * @property {HTMLElement} figure
 * @property {HTMLElement} control
 * @property {string} field what the control sets
 * @property {Store<any>} [store] where it sets it, if not in the step's store
 * @property {number | string} start
 * @property {number | string} end where the task ends
 * @property {number} [goal] the value that best shows what the step explains, if not the end
 * @property {(value: any) => boolean} [reaches] is the task done, short of the end?
 * @property {boolean} [isInQuestion] the question cannot be answered without the picture
 */

/** @type {Record<string, (data: any, scene: Scene) => Stage>} */
export const STAGES = {
  guess,
  expected,
  bursts,
  keywords,
  vocabularies,
  energy,
  entropy,
  "free-energy": freeEnergy,
  peak,
  classes,
  "side-by-side": sideBySide,
  "your-text": yourText,
  boil,
};
