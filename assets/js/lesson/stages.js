// Each step's stage, by the step's key. step.js says what a stage is.

import { bursts, expected } from "./lesson/counts.js";
import { energy, freeEnergy, peak } from "./lesson/molecules.js";
import { classes, guess, sideBySide, yourText } from "./lesson/texts.js";
import { entropy } from "./lesson/ways.js";

export const STAGES = {
  guess,
  expected,
  bursts,
  energy,
  entropy,
  "free-energy": freeEnergy,
  peak,
  classes,
  "side-by-side": sideBySide,
  "your-text": yourText,
};
