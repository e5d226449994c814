// The Word lab: a bar that stays in reach, the word's numbers, and the figures in reading order.

import { el } from "../shared/dom.js";
import { balanceSection } from "./balance.js";
import { openBench } from "./bench.js";
import { limitsSection } from "./limits.js";
import { mapSection } from "./map.js";
import { burstsSection, exactSection, potentialsSection } from "./model.js";
import { peakSection, togetherSection, warmingSection } from "./one_word.js";
import { numbersPanel, outcome, wordPicker } from "./picker.js";
import { tableSection } from "./table.js";
import { Sheet } from "../shared/sheet.js";
import { temperatureSlider } from "../shared/slider.js";

const ABOUT = {
  "One word": "Each of its occurrences either settles, and is struck through, or stays.",
  "The whole text": "Words do not interact, so a text is the sum of its words.",
  "Test the model": "What was assumed, and how well it holds.",
};

export function mount(root, data, host) {
  const sheet = new Sheet(data.sheet);
  openBench(host);
  const parts = {
    "One word": [balanceSection(host), warmingSection(host), peakSection(host)],
    "The whole text": [
      togetherSection(host, sheet),
      mapSection(host, sheet, data.map),
      tableSection(host, sheet, data.keyness),
    ],
    "Test the model": [
      burstsSection(host),
      potentialsSection(host),
      exactSection(host),
      limitsSection(host),
    ],
  };
  const told = outcome(host);
  const slider = temperatureSlider(host, { peaks: sheet.peaks, describe: told.describe });
  const article = Object.entries(parts).flatMap(([title, sections]) => [
    el("div.tv-lab-part", {}, el("h2", {}, title), el("p.tv-note", {}, ABOUT[title])),
    ...sections.map(({ element }) => element),
  ]);
  root.classList.add("tv-lab");
  root.append(
    el("div.tv-lab-bar", {}, wordPicker(host, sheet), slider, told.element),
    el("div.tv-lab-side", {}, numbersPanel(host, data), contents(host, parts)),
    el("div.tv-lab-article", {}, article),
  );
}

/** The list of sections, with the one being read marked. */
function contents(host, parts) {
  const buttons = new Map();
  const entry = ({ title, element }) => {
    const onclick = () => {
      element.scrollIntoView();
      element.focus({ preventScroll: true });
    };
    buttons.set(element, el("button", { type: "button", onclick }, title));
    return el("li", {}, buttons.get(element));
  };
  const lists = Object.entries(parts).map(([title, sections]) =>
    el("div", {}, el("p.tv-lab-label", {}, title), el("ul", {}, sections.map(entry)))
  );
  const markCurrent = (changes) => {
    const current = changes.findLast((change) => change.isIntersecting)?.target;
    if (current) {
      buttons.forEach((button, element) =>
        button.setAttribute("aria-current", element === current)
      );
    }
  };
  // The section that crosses a line halfway down the window.
  const observer = new IntersectionObserver(markCurrent, { rootMargin: "-50% 0px" });
  buttons.forEach((_, element) => observer.observe(element));
  host.signal.addEventListener("abort", () => observer.disconnect());
  return el("nav.tv-lab-contents", { "aria-label": "On this page" }, lists);
}
