// Each step's stage, by the step's key. step.js says what a stage is.

import { bursts, expected } from "./counts.js";
import { energy, freeEnergy, peak } from "./molecules.js";
import { classes, guess, sideBySide, yourText } from "./texts.js";
import { entropy } from "./ways.js";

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
