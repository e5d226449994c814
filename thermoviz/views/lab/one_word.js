// The paper's Figs. 3 to 5: a word as it is warmed, its peak, and several words together.

import { button } from "../shared/controls.js";
import { el, icon } from "../shared/dom.js";
import { bench, request, requestNumbers, watchWord } from "./bench.js";
import { wordBox } from "./picker.js";
import { prose } from "./prose.js";
import { chartSection, setTemperature } from "./section.js";

const PICKED = "var(--tv-accent)";

const MEANINGS = {
  specific_heat:
    "Specific heat is how fast its energy rises with T. Too cold, and hardly anything can move; too hot, and all is mixed already. Between the two lies a peak.",
  deposition:
    "When cold, as many settle as the language expects, or all if it expects more. When hot, each occurrence is a coin toss.",
  entropy:
    "Entropy is the logarithm of the number of ways to choose which occurrences settle. It is greatest when half do.",
  free_energy:
    "Free energy is energy less temperature times entropy. It can only fall as T rises, and it falls faster where entropy is high.",
};

export function warmingSection(host) {
  const section = chartSection(host, {
    panel: "warming",
    title: "From cold to hot",
    source: "The paper’s Fig. 3",
    lead: "That lowest point, followed over every temperature. ",
    options: {
      specific_heat: "Specific heat",
      deposition: "Chance to settle",
      entropy: "Entropy",
      free_energy: "Free energy",
    },
  });
  const meaning = section.lead.appendChild(el("span"));
  section.shown.watch(({ key }) => meaning.replaceChildren(...prose(MEANINGS[key])));
  return section;
}

export function peakSection(host) {
  return chartSection(host, {
    panel: "peak",
    title: "What sets the peak",
    source: "The paper’s Figs. 3 and 4",
    lead:
      "Per occurrence, the peak’s height depends on N_v/N_t alone; its temperature is also proportional to b. " +
      "Keywords (a small ratio) and under-used words (above 1) both peak high, and at ½ there is no peak. Click to try another ratio.",
    options: { surface: "Landscape", height: "Height of the peak", place: "Its temperature" },
    mark(chart, shown, peak, step) {
      if (shown === "surface") {
        chart.mark(host.temperatures[step], [{ y: peak.ratio, colour: PICKED }]);
      } else {
        chart.mark(
          null,
          peak[shown] === null ? [] : [{ x: peak.ratio, y: peak[shown], colour: PICKED }],
        );
      }
    },
    onClick({ x, y }, shown) {
      if (shown === "surface") setTemperature(host, x);
      const n_v = (shown === "surface" ? y : x) * bench.state.word.specimen.n_t;
      requestNumbers({ n_v: n_v.toPrecision(3) });
    },
  });
}

export function togetherSection(host, sheet) {
  const section = chartSection(host, {
    panel: "together",
    title: "Several words together",
    source: "The paper’s Fig. 5",
    lead:
      "Function words tend to peak in the cold and keywords at a higher T. That is largely because frequent words have a small b: " +
      "give all the same b, and see how much of the gap is left.",
    options: { whole: "Whole word", each: "Per occurrence", same_b: "Same b for all" },
  });
  // Held here too, so that a second click builds on the first before Python has answered.
  let kept = [];
  const keep = (words) => request({ beside: (kept = words).join(",") });
  const { input, form } = wordBox(
    sheet,
    "tv-lab-others",
    { placeholder: "Add a word", "aria-label": "Add a word" },
    (typed) => {
      const word = sheet.find(typed);
      if (word < 0) {
        input.setCustomValidity("This text does not have that word.");
        return input.reportValidity();
      }
      keep([...kept, sheet.keys[word]]);
      input.value = "";
    },
  );
  function remover(word) {
    const onclick = () => {
      keep(kept.filter((other) => other !== word));
      list.focus();
    };
    return el(
      "button.tv-chip",
      { type: "button", "aria-label": `Remove ${word}`, onclick },
      el("bdi", {}, word),
      icon("close"),
    );
  }
  const list = el("div.tv-chips", {
    role: "group",
    "aria-label": "Words on the chart",
    tabindex: -1,
  });
  const keeper = button(
    "Keep the picked word",
    () => keep([...kept, bench.state.word.specimen.word]),
  );
  watchWord(({ specimen, together }) => {
    kept = together.kept;
    list.replaceChildren(...kept.map(remover));
    keeper.hidden = !specimen.kind || kept.includes(specimen.word);
  }, host.signal);
  section.element.append(el("div.tv-lab-tools", {}, list, form, keeper));
  return section;
}
