// The lesson's wording as elements: **a new term**, *a symbol*, and N_t and the like.

import { el, symbols } from "../shared/dom.js";

export function prose(text) {
  const unbroken = text.replace(/ = (?=\d)/g, "\u00a0=\u00a0"); // "T = 0.3" stays on one line
  return unbroken.split(/(\*\*[^*]+\*\*|\*[^*]+\*|\bk_B\b)/).flatMap((part, place) => {
    if (place % 2 === 0) return symbols(part);
    if (part === "k_B") return el("span.tv-symbol", {}, el("i", {}, "k"), el("sub", {}, "B"));
    return el(part.startsWith("**") ? "strong" : "i", {}, part.replaceAll("*", ""));
  });
}
