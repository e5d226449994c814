// Choosing the word: by name, from a few suggestions, or as three free numbers.

import { CLASSES } from "../shared/classes.js";
import { el, formatNumber, formatPercent, setText } from "../shared/dom.js";
import { bench, request, requestNumbers, watchWord } from "./bench.js";
import { prose } from "./prose.js";

const SUGGESTIONS = 8;
const NUMBERS = { n_t: "In this text, N_t", n_v: "Expected, N_v", b: "Evenness, b" };

/** A box that suggests the text's words, and calls `found(typed)` on Enter or on a suggestion. */
export function wordBox(sheet, id, attributes, found) {
  const list = el("datalist", { id });
  function oninput({ inputType }) {
    input.setCustomValidity("");
    // Taking a suggestion is the only input that has no type, or in Firefox this one.
    if (!inputType || inputType === "insertReplacementText") return found(input.value);
    const typed = sheet.lowered(input.value.trim());
    const words = [...sheet.keys.keys()].filter((word) =>
      sheet.lowered(sheet.spelling(word)).startsWith(typed)
    );
    const commonest = words.sort((a, b) => sheet.counts[b] - sheet.counts[a]).slice(0, SUGGESTIONS);
    list.replaceChildren(...commonest.map((word) => el("option", { value: sheet.keys[word] })));
  }
  const plain = {
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: "false",
    dir: "auto",
    maxlength: 200,
  };
  const input = el("input.tv-input", {
    type: "text",
    list: id,
    ...plain,
    ...attributes,
    oninput,
  });
  const onsubmit = (event) => {
    event.preventDefault();
    if (input.value.trim()) found(input.value);
  };
  return { input, form: el("form", { onsubmit }, input, list) };
}

export function wordPicker(host, sheet) {
  const attributes = {
    "aria-label": "Word",
    placeholder: "Type a word",
    onfocus: () => input.select(),
  };
  const { input, form } = wordBox(sheet, "tv-lab-words", attributes, (word) => request({ word }));
  const problem = el("p.tv-lab-problem", { role: "alert" });
  // It lies over other controls, so the next thing that the user does puts it away.
  for (const type of ["pointerdown", "keydown", "input"]) {
    document.addEventListener(type, () => setText(problem, ""), { signal: host.signal });
  }
  bench.watch(({ word, problem: refusal }) => {
    problem.replaceChildren(...prose(refusal));
    if (word && !refusal) input.value = word.specimen.word ?? "";
  }, host.signal);
  form.append(problem);
  return el(
    "div.tv-lab-picker",
    {},
    el("span.tv-lab-label", { "aria-hidden": "true" }, "Word"),
    form,
  );
}

/** The state in plain words. Gives {element, describe(state)}. */
export function outcome(host) {
  const element = el("p.tv-lab-outcome");
  function describe({ step }) {
    if (!bench.state.word) return "";
    const { specimen, balance } = bench.state.word;
    const share = balance.deposition[step];
    if (specimen.n_t === 1) {
      return `Its one occurrence settles with a chance of ${formatPercent(share)}.`;
    }
    const settled = formatNumber(Number((share * specimen.n_t).toFixed(2)));
    return `On average ${settled} of its ${formatNumber(specimen.n_t)} occurrences settle: ${
      formatPercent(share)
    }.`;
  }
  host.dial.watch((state) => setText(element, describe(state)), host.signal);
  // A new word changes what the slider tells a screen reader, too.
  watchWord(() => host.dial.set({}), host.signal);
  return { element, describe };
}

/** Buttons that each make a request; `isChosen(word)` says which is pressed. */
export function chips(host, label, entries) {
  const buttons = entries.map(({ text, parameters, isChosen }) => {
    const button = el(
      "button.tv-chip",
      { type: "button", onclick: () => request(parameters) },
      el("bdi", {}, text),
    );
    watchWord((word) => button.setAttribute("aria-pressed", isChosen(word)), host.signal);
    return button;
  });
  return el(
    "div.tv-lab-chips",
    { role: "group", "aria-label": label },
    el("p.tv-lab-label", {}, label),
    el("div.tv-chips", {}, buttons),
  );
}

export const wordEntry = (word) => ({
  text: word,
  parameters: { word },
  isChosen: ({ specimen }) => specimen.word === word,
});

function presetEntry([text, { n_t, n_v, b }]) {
  const isChosen = ({ address }) => address.n_t === n_t && address.n_v === n_v && address.b === b;
  return { text, parameters: { n_t, n_v, b }, isChosen };
}

export function numbersPanel(host, { typical, presets }) {
  const tag = el("p", { role: "status" });
  watchWord(({ specimen: { word, kind } }) => {
    const { one, hint } = CLASSES.find(({ key }) => key === kind) ?? {};
    const [title, more] = kind
      ? [`A ${one}`, hint]
      : word
      ? ["Not in this text", "It is taken to occur once"]
      : ["Your own numbers", "They belong to no word"];
    tag.replaceChildren(
      el(`span.tv-tag${kind ? `.tv-is-${kind}` : ""}`, {}, `${title}. `),
      el("span.tv-note", {}, `${more}.`),
    );
  }, host.signal);
  return el(
    "div.tv-lab-numbers",
    {},
    tag,
    numberFields(host),
    chips(host, "Try a word", typical.map(wordEntry)),
    chips(host, "Or a preset", Object.entries(presets).map(presetEntry)),
  );
}

function numberFields(host) {
  // Python's answer to one field must not wipe out what is being typed in the next.
  const edits = {};
  const fields = Object.entries(NUMBERS).map(([name, text]) => {
    const oninput = () => (edits[name] = input.value);
    const input = el("input.tv-input", {
      type: "number",
      step: "any",
      oninput,
      onchange: () => requestNumbers(edits),
    });
    let shown;
    watchWord(({ specimen }) => {
      if (bench.state.problem) return;
      const isTyping = name in edits && document.activeElement === input &&
        specimen[name] === shown;
      shown = specimen[name];
      if (isTyping) return;
      delete edits[name];
      input.value = name === "n_t" ? shown : Number(shown.toPrecision(4));
    }, host.signal);
    return el("label", {}, el("span", {}, prose(text)), input);
  });
  return el("div.tv-lab-fields", {}, fields);
}
