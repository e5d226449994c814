// Where the picture misleads. docs/paper.md has the measurements.

import { el } from "../shared/dom.js";
import { prose } from "./prose.js";
import { createSection } from "./section.js";

const LIMITS = {
  "In the analogy": {
    "Nothing is hot.":
      "T weighs chance against what the language expects. Boltzmann’s constant is 1, and energy and T are pure numbers.",
    "The peak is no phase transition.":
      "Each occurrence of a pure keyword is a two-level system with a gap of b, and its smooth peak is a Schottky anomaly. It grows no sharper in a longer text.",
    "Words do not interact.":
      "Shuffle the text and every figure here stays the same. Grammar and meaning are not in the model.",
    "A peak does not make a keyword.":
      "Under-used words peak too, and b largely sets where. The classes come from a word list and a test of the counts.",
  },
  "In the paper": {
    "The gamma’s mean is misprinted.": "It is the shape divided by b, not times b.",
    "The formula for the peak’s temperature is off.":
      "Its constants fit the inverse relation. “What sets the peak” draws both.",
    "Cooling does not always settle more.":
      "It does only where N_v/N_t is above ½. A strong keyword settles less.",
    "Many function words stay.":
      "Even the cold settles only as many as the language expects, and past their peak the share tends to a half.",
    "The limit needs large counts.":
      "The paper’s exact sum starts at m = 1, so it settles a word used once at every temperature.",
    "The gamma is good, not exact.":
      "It beats the Poisson, but on the mixed English corpus a strict test rejects it for most frequent words, and b changes with the window’s length.",
  },
};

export function limitsSection(host) {
  const section = createSection(host, {
    title: "Where it stops",
    source: "Koroutchev, Shen, Koroutcheva and Cebrián, arXiv:0903.2792",
    lead:
      "The mathematics is real statistical mechanics, but the analogy has limits, and so has the paper.",
  });
  const point = ([claim, reason]) => el("li", {}, el("b", {}, claim), " ", prose(reason));
  const lists = Object.entries(LIMITS).map(([title, points]) =>
    el(
      "div",
      {},
      el("h4.tv-lab-label", {}, title),
      el("ul", {}, Object.entries(points).map(point)),
    )
  );
  section.element.append(el("div.tv-lab-limits", {}, lists));
  return section;
}
