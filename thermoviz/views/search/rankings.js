// One query's hits at every temperature, fetched ahead so that a drag need not wait for the server.

/**
 * `fetch(steps, known)` gives a Py.Rankings. `wanted()` is the step to work outward from.
 * `arrived()` is called after each reply.
 */
export function createRankings(size, fetch, wanted, arrived) {
  /** @type {Map<number, Py.HitScore[]>} */
  const byStep = new Map();
  const byDistance = (steps, from) => steps.sort((a, b) => Math.abs(a - from) - Math.abs(b - from));
  const rankings = {
    /** @type {Map<number, Py.HitCard>} */
    cards: new Map(),
    hasMore: false,
    nothing: "",
    isStopped: false,
    all: () => [...byStep.values()].flat(),
    has: (step) => byStep.has(step) || Boolean(rankings.nothing),
    /** Until a step's own have come, the nearest stand in. */
    at: (step) => byStep.get(step) ?? byStep.get(byDistance([...byStep.keys()], step)[0]) ?? [],

    async load() {
      while (byStep.size < size && !this.nothing && !this.isStopped) {
        const missing = [...Array(size).keys()].filter((step) => !byStep.has(step));
        // The first reply is what the visitor waits for, so it is kept short.
        const steps = byDistance(missing, wanted()).slice(0, byStep.size ? size : 1);
        /** @type {Py.Rankings} */
        const reply = await fetch(steps, [...this.cards.keys()]).catch((error) => (
          { hits: [], cards: [], hasMore: false, nothing: error.message }
        ));
        reply.hits.forEach((hits, number) => byStep.set(steps[number], hits));
        for (const card of reply.cards) this.cards.set(card.place, card);
        [this.hasMore, this.nothing] = [reply.hasMore, reply.nothing];
        if (!this.isStopped) arrived();
      }
    },
  };
  return rankings;
}
