import assert from "node:assert/strict";
import { placeLabels } from "../../../thermoviz/views/compare/labels.js";

Deno.test("labels stay inside the plot and off each other, and a word with room has one", () => {
  /** @type {Py.Scatter["points"]} */
  const points = Array.from(
    { length: 60 },
    (_, at) => [`w${at}`, "shared", at ? 0.6 - at / 120 : 0.95, 0.1 + at % 7 / 8],
  );
  const placed = placeLabels(points, 200, 100, 12, () => 28);
  assert.equal(placed[0].word, "w0");
  assert.ok(placed.length > 5 && placed.length < points.length);
  for (const [at, { left, top }] of placed.entries()) {
    assert.ok(left >= 0 && left <= 170 && top >= 0 && top <= 88);
    for (const other of placed.slice(0, at)) {
      assert.ok(Math.abs(left - other.left) > 29.9 || Math.abs(top - other.top) > 11.9);
    }
  }
});
