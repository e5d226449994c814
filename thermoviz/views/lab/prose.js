// Sentences and numbers, set as a textbook would set them.

import { el, formatNumber, symbols } from "../shared/dom.js";

// A symbol that stands alone, and not inside a quoted word.
const LETTER = /(?<![\p{L}\d“'’])(TS|[TbmFPU])(?![\p{L}\d”'’])/u;

/** `symbols`, with the one-letter symbols in italics too. */
export function prose(text) {
  const italicise = (part) =>
    part.split(LETTER).map((piece, at) => (at % 2 ? el("i", {}, piece) : piece));
  return symbols(text).flatMap((part) =>
    typeof part === "string" ? italicise(part).filter(Boolean) : part
  );
}

export const signed = (value) => formatNumber(value || 0).replace(/^-/, "−");
