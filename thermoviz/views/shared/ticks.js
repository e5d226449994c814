// Round numbers for an axis that we draw ourselves.

/** At most about `most` of them, 1, 2 or 5 times a power of ten apart. */
export function ticksBetween(low, high, most) {
  const least = (high - low) / most;
  const power = 10 ** Math.floor(Math.log10(least));
  const gap = power * [1, 2, 5, 10].find((factor) => factor * power > least);
  const first = Math.ceil(low / gap);
  // The small term keeps a tick that lies on the end; adding zero turns −0 into 0.
  const length = Math.floor(high / gap + 1e-9) - first + 1;
  return Array.from({ length }, (_, at) => (first + at) * gap + 0);
}
