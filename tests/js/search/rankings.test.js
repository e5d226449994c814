import assert from "node:assert/strict";
import { createRankings } from "../../../thermoviz/views/search/rankings.js";

/** A server with time for two steps a call. Each step's one hit is the document of that number. */
function server(asked) {
  return (steps, known) => {
    asked.push({ steps, known });
    const places = steps.slice(0, 2);
    const cards = places.map((place) => ({ place }));
    return Promise.resolve({ hits: cards.map((card) => [card]), cards, nothing: "" });
  };
}

Deno.test("the wanted step comes alone, then the rest outward from wherever the slider is", async () => {
  const [asked, standIns] = [[], []];
  let wanted = 1;
  const rankings = createRankings(5, server(asked), () => wanted, () => {
    standIns.push(rankings.at(0)[0].place);
    wanted = 4;
  });
  await rankings.load();
  assert.deepEqual(asked.map(({ steps }) => steps), [[1], [4, 3, 2, 0], [2, 0]]);
  assert.deepEqual(asked[2].known, [1, 4, 3]);
  assert.deepEqual(standIns, [1, 1, 0]);
});

Deno.test("an error is the answer at every step", async () => {
  const refuse = () => Promise.reject(new Error("Too long."));
  const rankings = createRankings(5, refuse, () => 0, () => {});
  await rankings.load();
  assert.deepEqual([rankings.nothing, rankings.has(3), rankings.at(3)], ["Too long.", true, []]);
});

Deno.test("a reply to an earlier query is not shown", async () => {
  const rankings = createRankings(5, server([]), () => 0, assert.fail);
  const loading = rankings.load();
  rankings.isStopped = true;
  await loading;
});
