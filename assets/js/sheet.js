// An analysed text, as render/sheet.py sends it. Everything here is a look-up in Python's tables.

import { CLASSES, KEYWORD } from "./classes.js";

const LEVELS = 2 ** 16 - 1;
const ARRAYS = {
  uint8: Uint8Array,
  uint16: Uint16Array,
  uint32: Uint32Array,
  float32: Float32Array,
};
// Stretches of the text that the minimap tells apart, and the fewest words worth a stretch.
const MAX_STRETCHES = 120;
const MIN_STRETCH = 25;

/** The typed array that Python's `pack_array` encoded. */
export function unpackArray({ type, base64 }) {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let place = 0; place < binary.length; place++) bytes[place] = binary.charCodeAt(place);
  return new ARRAYS[type](bytes.buffer);
}

// `mix` and `drawsFor` repeat striking.py; a browser test holds the two together.
function mix(x) {
  x = Math.imul(x ^ (x >>> 16), 0x85ebca6b);
  x = Math.imul(x ^ (x >>> 13), 0xc2b2ae35);
  return (x ^ (x >>> 16)) >>> 0;
}

function drawsFor(size, seed) {
  const salt = mix(seed);
  const draws = new Uint16Array(size);
  for (let place = 0; place < size; place++) draws[place] = mix(mix(place + 1) ^ salt) % LEVELS;
  return draws;
}

/** As near as a browser comes to Python's `word_key`, for matching what a user types. */
export const foldKey = (text) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\u00ad\u200b]/g, "")
    .replaceAll("’", "'")
    .replaceAll("ß", "ss")
    .replaceAll("ς", "σ");

/** A `word` is a place in `keys`; a `place` is an occurrence's number in the text. */
export class Sheet {
  #seed;
  #draws;
  #tallies;

  constructor({ arrays, ...rest }) {
    Object.assign(this, rest);
    for (const [name, packed] of Object.entries(arrays)) this[name] = unpackArray(packed);
    // A lone carriage return ends a line in old files, but not in a browser.
    this.gaps = this.gaps.map((gap) => gap.replace(/\r(?!\n)|[\f\u2028\u2029]/g, "\n"));
    this.length = this.formIds.length;
    this.words = new Uint32Array(this.formIds).map((form) => this.wordOfForm[form]);
    this.stretch = Math.max(MIN_STRETCH, Math.ceil(this.length / MAX_STRETCHES));
    this.classSizes = CLASSES.map(() => 0);
    this.classes.forEach((classId, word) => (this.classSizes[classId] += this.counts[word]));
  }

  form(place) {
    return this.forms[this.formIds[place]];
  }

  /** A word for a list. Its key would misspell "straße" and "παγετώνας". */
  spelling(word) {
    const typed = this.forms[this.wordOfForm.indexOf(word)].toLowerCase();
    return /[ßς]/.test(typed) && foldKey(typed) === this.keys[word] ? typed : this.keys[word];
  }

  gapBefore(place) {
    return this.gaps[this.gapIds[place]];
  }

  /** The text from occurrence `start` up to occurrence `stop`, with the gap after each. */
  slice(start, stop) {
    let text = "";
    for (let place = Math.max(start, 0); place < Math.min(stop, this.length); place++) {
      text += this.form(place) + this.gapBefore(place + 1);
    }
    return text;
  }

  /** Every occurrence of a word, as [start, stop] spans. */
  spansOf(word) {
    const spans = [];
    for (let at = this.words.indexOf(word); at >= 0; at = this.words.indexOf(word, at + 1)) {
      spans.push([at, at + 1]);
    }
    return spans;
  }

  /** The word that the user typed, or −1. */
  find(typed) {
    const wanted = foldKey(typed.trim());
    const word = this.keys.indexOf(wanted);
    return word >= 0
      ? word
      : (this.wordOfForm[this.forms.findIndex((f) => foldKey(f) === wanted)] ?? -1);
  }

  /** Every occurrence of what the user typed, be it one word or several in a row. */
  spansOfTyped(typed) {
    const whole = this.find(typed);
    if (whole >= 0) return this.spansOf(whole);
    // A part with an apostrophe is one word ("don't") or, failing that, two ("l'homme").
    const parts = typed.match(/[\p{L}\p{M}\p{N}'’]+/gu) ?? [];
    const wanted = parts
      .flatMap((part) => (this.find(part) >= 0 ? part : part.split(/['’]/)))
      .map((part) => this.find(part));
    return this.spansOf(wanted[0])
      .filter(([start]) => wanted.every((word, at) => this.words[start + at] === word))
      .map(([start]) => [start, start + wanted.length]);
  }

  /** m/N_t at a step of the slider. */
  deposition(word, step) {
    return this.#column(step)[this.rows[word]] / LEVELS;
  }

  /** A word's C_V at every step. */
  specificHeat(word) {
    const [row, steps] = [this.rows[word], this.heat.length / this.peakHeat.length];
    const levels = this.heat.subarray(row * steps, (row + 1) * steps);
    return Array.from(levels, (level) => (level / 255) * this.peakHeat[row]);
  }

  /** A function that says whether the occurrence at a place is struck. */
  striker({ step, seed }) {
    this.#useSeed(seed);
    const [draws, column, { rows, words }] = [this.#draws, this.#column(step), this];
    return (place) => draws[place] < column[rows[words[place]]];
  }

  /** Struck occurrences in each class; surviving words and keywords in each stretch. */
  tally({ step, seed }) {
    this.#useSeed(seed);
    return (this.#tallies ??= this.#countAllSteps())[step];
  }

  // m/N_t moves one way as T rises, so an occurrence changes at one step at most. Finding those
  // steps once costs about as much as counting five frames.
  #countAllSteps() {
    const [draws, { thresholds, rows, words, classes, stretch }] = [this.#draws, this];
    const stride = this.peakHeat.length;
    const steps = thresholds.length / stride;
    const tallies = Array.from({ length: steps }, () => ({
      struck: [...this.classSizes],
      surviving: [],
      survivingKeywords: [],
    }));
    for (let start = 0; start < words.length; start += stretch) {
      const changes = CLASSES.map(() => new Int32Array(steps + 1));
      for (let place = start; place < Math.min(start + stretch, words.length); place++) {
        const row = rows[words[place]];
        const survivesCold = draws[place] >= thresholds[row];
        let same = 0;
        let changed = steps;
        while (changed - same > 1) {
          const middle = (same + changed) >> 1;
          if (draws[place] >= thresholds[middle * stride + row] === survivesCold) same = middle;
          else changed = middle;
        }
        const own = changes[classes[words[place]]];
        if (survivesCold) own[0]++;
        own[changed] += survivesCold ? -1 : 1;
      }
      const left = CLASSES.map(() => 0);
      tallies.forEach((tally, step) => {
        changes.forEach((own, classId) => (tally.struck[classId] -= left[classId] += own[step]));
        tally.surviving.push(left.reduce((sum, count) => sum + count));
        tally.survivingKeywords.push(left[KEYWORD]);
      });
    }
    return tallies;
  }

  #column(step) {
    const rows = this.peakHeat.length;
    return this.thresholds.subarray(step * rows, (step + 1) * rows);
  }

  #useSeed(seed) {
    if (seed === this.#seed) return;
    [this.#seed, this.#draws, this.#tallies] = [seed, drawsFor(this.length, seed), null];
  }
}
