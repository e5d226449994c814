import assert from "node:assert/strict";
import { addressWith } from "../../../thermoviz/views/shared/address.js";

const RULES = [
  { field: "step", name: "T", omitted: [], grid: [0.001, 0.05] },
  { field: "projector", name: "projector", omitted: [null, false], grid: null },
  { field: "picked", name: "word", omitted: [null], grid: null },
];

Deno.test("defaults are left out, and another's parameters are left alone", () => {
  const values = { step: 1, projector: false, picked: null };
  const { search } = addressWith("http://host/a?embed=true&projector=1&word=ice", RULES, values);
  assert.equal(search, "?embed=true&T=0.05");
});

Deno.test("a word stays one value, whatever is in it", () => {
  const values = { step: 0, projector: true, picked: "R&D=שלום#1" };
  const { searchParams } = new URL(addressWith("http://host/", RULES, values).href);
  const written = Object.fromEntries(searchParams);
  assert.deepEqual(written, { T: "0.001", projector: "1", word: values.picked });
});
