// A chart's key, which can carry each curve's value at the slider's temperature.

import { el, setText, svg } from "../shared/dom.js";
import { prose } from "./prose.js";

// Plotly's dashes, for lines that we draw ourselves.
const DASHES = { solid: "none", dash: "9 9", dot: "3 3", dashdot: "9 3 3 3" };

/** A path in the style of a trace's `line`. */
export const strokedPath = ({ color, dash, width }, d = "") =>
  svg("path", {
    d,
    fill: "none",
    style: `stroke: ${color}`,
    "stroke-width": width,
    "stroke-dasharray": DASHES[dash] ?? dash,
  });

function sample({ type, mode, line, marker }) {
  if (type === "scatter" && mode === "lines") {
    return svg(
      "svg",
      { class: "tv-lab-line", viewBox: "0 0 32 6", "aria-hidden": "true" },
      strokedPath(line, "M0 3H32"),
    );
  }
  return el(`span.tv-lab-mark.tv-lab-${marker.symbol ?? "square"}`, {
    style: `background: ${marker.color}`,
  });
}

// A word of the text is a name too, and "b" or "m" is then no symbol.
const name = (trace) => (trace.name.includes(" ") ? prose(trace.name) : trace.name);

/** Gives {element, show(traces), setValues(texts)}. */
export function createLegend() {
  const element = el("ul.tv-lab-legend");
  let values = [];
  return {
    element,
    show(traces) {
      values = traces.map(() => el("b"));
      element.replaceChildren(
        ...traces.map((trace, at) =>
          el("li", {}, sample(trace), el("bdi", {}, name(trace)), values[at])
        ),
      );
    },
    setValues: (texts) => texts.forEach((text, at) => setText(values[at], text)),
  };
}
