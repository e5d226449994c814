// The colours of tokens.css, for canvases and Plotly, which cannot read CSS variables.

import { el } from "./dom.js";

/** What a colour such as `var(--tv-keyword)` comes to inside an element on the page. */
export function resolveColour(element, colour) {
  const probe = element.appendChild(el("span", { hidden: "", style: `color: ${colour}` }));
  const resolved = getComputedStyle(probe).color;
  probe.remove();
  return resolved;
}

/** A copy of a figure in which every `var(--tv-…)` is a real colour. */
export function resolveColours(element, figure) {
  const known = {};
  const resolve = (value) => {
    if (typeof value === "string" && /^var\(--tv-[\w-]+\)$/.test(value)) {
      return (known[value] ??= resolveColour(element, value));
    }
    if (Array.isArray(value)) return value.map(resolve);
    if (value?.constructor !== Object) return value;
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, resolve(inner)]));
  };
  return resolve(figure);
}
