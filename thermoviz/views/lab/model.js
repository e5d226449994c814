// The model's three assumptions, each beside what it leaves out.

import { el } from "../shared/dom.js";
import { watchWord } from "./bench.js";
import { chips, wordEntry } from "./picker.js";
import { prose } from "./prose.js";
import { chartSection } from "./section.js";

export function burstsSection(host) {
  const section = chartSection(host, {
    panel: "bursts",
    title: "Words come in bursts",
    source: "The paper’s Fig. 1",
    lead:
      "Cut a large corpus into equal windows and count a word in each. If words fell independently, the counts would follow the Poisson. " +
      "They spread wider, and the gamma that is fitted to them is where the energy comes from: E_p\u00a0=\u00a0−ln\u00a0P, for large counts.",
    options: { histogram: "Histogram" },
  });
  const [standIn, suggestions] = [el("p.tv-lab-aside"), el("div")];
  let suggested;
  watchWord(({ bursts }) => {
    standIn.replaceChildren(...prose(bursts.standIn));
    if (String(bursts.suggested) === suggested) return;
    suggested = String(bursts.suggested);
    suggestions.replaceChildren(
      suggested && chips(host, "From bursty to even", bursts.suggested.map(wordEntry)),
    );
  }, host.signal);
  section.lead.after(standIn);
  section.element.append(suggestions);
  return section;
}

export const potentialsSection = (host) =>
  chartSection(host, {
    panel: "potentials",
    title: "Other potentials",
    source: "Left open by the paper",
    lead:
      "Any distribution of counts gives an energy. All three are zero at N_v, but far past it the gamma’s rises only in a straight line, so it forgives a burst. " +
      "The Gaussian has the gamma’s mean and variance; the Poisson has no b.",
    options: {
      potential: "Energy",
      deposition: "Chance to settle",
      specific_heat: "Specific heat",
    },
  });

export const exactSection = (host) =>
  chartSection(host, {
    panel: "exact",
    title: "The exact sum",
    source: "Beside the paper’s limit",
    lead:
      "The other figures keep only the likeliest number settled, which is right for large counts: the thermodynamic limit. " +
      "The partition sum weighs every number from 1 to N_t. The two part where N_t or N_v is small, as it is for most words.",
    options: { deposition: "Chance to settle", specific_heat: "Specific heat" },
  });
