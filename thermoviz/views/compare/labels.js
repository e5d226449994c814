// Words beside the points of a scatter, as many as there is room for.

// The leading words are named even over other points; the rest only where there is room.
const [LEADING, MAX_LABELS] = [18, 130];
// Pixels from a point to its label, and kept clear around a point.
const [GAP, CLEAR] = [5, 3];

/**
 * Each word goes to the first free side of its point, or goes without a label.
 * @param {Py.Scatter["points"]} points @param {(word: string) => number} measure its width
 */
export function placeLabels(points, width, height, tall, measure) {
  const spots = points.map(([, , x, y]) => [x * width, (1 - y) * height]);
  const dot = ([x, y]) => [x - CLEAR, y - CLEAR, 2 * CLEAR, 2 * CLEAR];
  const [dots, taken, placed] = [spots.map(dot), [], []];
  const isClearOf = (boxes) => ([left, top, wide]) =>
    boxes.every(
      ([x, y, w, h]) => left >= x + w || x >= left + wide || top >= y + h || y >= top + tall,
    );
  const isInside = ([left, top, wide]) =>
    left >= 0 && top >= 0 && left + wide <= width && top + tall <= height;

  for (const [place, [word, kind]] of points.entries()) {
    if (placed.length === MAX_LABELS) break;
    const [[x, y], wide] = [spots[place], measure(word) + 2];
    const beside = [x + GAP, x - GAP - wide].map((left) => [left, y - tall / 2, wide, tall]);
    const around = [y - GAP - tall, y + GAP].flatMap((top) =>
      [x - wide / 2, x, x - wide].map((left) => [left, top, wide, tall])
    );
    const free = [...beside, ...around].filter(isInside).filter(isClearOf(taken));
    const box = free.find(isClearOf(dots)) ??
      (place < LEADING && free.find(isClearOf(dots.slice(0, LEADING))));
    if (!box) continue;
    taken.push(box);
    placed.push({ word, kind, left: box[0], top: box[1] });
  }
  return placed;
}
