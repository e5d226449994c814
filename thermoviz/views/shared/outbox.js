// Calls on their way to the server. A call stays here, and is sent again with every later one,
// until its reply has come: so none is lost to a dropped connection, and none overtakes another.

/** @param {(calls: Py.Call[]) => void} send */
export function createOutbox(send) {
  /** @type {{call: Py.Call, topic: string, isLeaving: boolean, resolve: Function, reject: Function}[]} */
  let waiting = [];
  let lastId = 0;
  const flush = () => send(waiting.map(({ call }) => call));
  // Every message names the page that it was sent from, and Streamlit would go back to that page.
  const isHeld = () => waiting.some(({ isLeaving }) => isLeaving);

  return {
    flush,
    isEmpty: () => !waiting.length,

    /**
     * An earlier call with the same `topic` is dropped, and its promise never settles.
     * After one that `isLeaving` the page, others wait for its reply.
     * @param {Omit<Py.Call, "id">} call
     */
    post(call, { topic = "", isUrgent = false, isLeaving = false } = {}) {
      const mustWait = isHeld() && !isUrgent;
      const promise = new Promise((resolve, reject) => {
        const others = waiting.filter((other) => !topic || other.topic !== topic);
        const entry = { call: { ...call, id: ++lastId }, topic, isLeaving, resolve, reject };
        waiting = isUrgent ? [entry, ...others] : [...others, entry];
      });
      if (!mustWait) flush();
      return promise;
    },

    /** @param {Record<string, Py.Reply>} replies */
    receive(replies) {
      const hasLeft = waiting.some(({ call, isLeaving }) => isLeaving && replies[call.id]);
      for (const { call, resolve, reject } of waiting) {
        const reply = replies[call.id];
        if (reply?.error) reject(new Error(reply.error));
        else if (reply) resolve(reply.value);
      }
      waiting = waiting.filter(({ call }) => !replies[call.id]);
      if (hasLeft && waiting.length) flush();
    },
  };
}
