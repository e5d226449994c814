// The three classes, in the order of Python's `classes.CLASSES`.

import { el } from "./dom.js";

export const CLASSES = [
  {
    key: "function",
    one: "function word",
    many: "Function words",
    hint: "The grammar: the, of, and",
  },
  {
    key: "common",
    one: "common word",
    many: "Common words",
    hint: "Used no more than chance explains",
  },
  {
    key: "keyword",
    one: "keyword",
    many: "Keywords",
    hint: "Used far more than the language expects",
  },
];
export const [FUNCTION, COMMON, KEYWORD] = CLASSES.keys();

/** A short line in a class's colour and dash, as its curve is drawn. */
export const swatch = (classId) => el(`span.tv-swatch.tv-is-${CLASSES[classId].key}`);
