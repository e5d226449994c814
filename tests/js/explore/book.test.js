import assert from "node:assert/strict";
import { usesByPart } from "../../../thermoviz/views/explore/book.js";

Deno.test("a use belongs to the part in which it begins, and none to a title page", () => {
  const parts = [{ span: [5, 10] }, { span: [10, 20] }, { span: [20, 30] }];
  assert.deepEqual(usesByPart([[2, 3], [9, 11], [10, 11], [19, 20]], parts), [[9], [10, 19], []]);
});
