import assert from "node:assert/strict";
import { createOutbox } from "../../../thermoviz/views/shared/outbox.js";

function watched() {
  const sent = [];
  const outbox = createOutbox((calls) => sent.push(calls.map(({ name }) => name).join(" ")));
  const post = (name, options) => outbox.post({ name, args: {}, query: "" }, options);
  return { sent, outbox, post };
}

Deno.test("a call goes again with each later one, until it is answered", async () => {
  const { sent, outbox, post } = watched();
  const [first, second] = [post("first"), post("second")];
  outbox.receive({ 1: { value: 7 } });
  outbox.flush();
  assert.deepEqual(sent, ["first", "first second", "second"]);
  assert.equal(await first, 7);
  outbox.receive({ 2: { error: "The text is empty." } });
  await assert.rejects(second, /empty/);
  assert.ok(outbox.isEmpty());
});

Deno.test("only the last call on a topic is kept, and an urgent one goes first", () => {
  const { sent, post } = watched();
  post("old", { topic: "box" });
  post("other");
  post("new", { topic: "box" });
  post("resume", { isUrgent: true });
  assert.equal(sent.at(-1), "resume other new");
});

Deno.test("a call waits for the reply to one that leaves the page", () => {
  const { sent, outbox, post } = watched();
  post("early");
  post("open", { isLeaving: true });
  outbox.receive({ 1: {} });
  post("late");
  assert.deepEqual(sent, ["early", "early open"]);
  outbox.receive({ 2: {} });
  assert.deepEqual(sent.slice(2), ["late"]);
});
