import assert from "node:assert/strict";
import { covered, grouped, passageAt } from "../../../thermoviz/views/compare/copies.js";

const passages = grouped([0, 6, 3], [2, 8, 6], [1, 1, 1]);

Deno.test("equal passages are one, and a longer one from the same origin is another", () => {
  assert.deepEqual(passages, [
    { words: 2, spans: [[[0, 2], [6, 8]], [[1, 3]]] },
    { words: 3, spans: [[[3, 6]], [[1, 4]]] },
  ]);
});

Deno.test("each side has its own marks, and a place its passage", () => {
  assert.equal(covered(passages, 0, 9).join(""), "110111110");
  assert.equal(covered(passages, 1, 5).join(""), "01110");
  assert.deepEqual([2, 5, 6].map((at) => passageAt(passages, 0, at)?.words), [undefined, 3, 2]);
});
