// Calls on their way to the server. A call stays here, and is sent again with every later one,
// until its reply has come: so none is lost to a dropped connection, and none overtakes another.

/** @param {(calls: Py.Call[]) => void} send */
export function createOutbox(send) {
  /** @type {{call: Py.Call, topic: string, resolve: Function, reject: Function}[]} */
  let waiting = [];
  let lastId = 0;
  const flush = () => send(waiting.map(({ call }) => call));

  return {
    flush,
    isEmpty: () => !waiting.length,

    /**
     * An earlier call with the same `topic` is dropped, and its promise never settles.
     * @param {Omit<Py.Call, "id">} call
     */
    post(call, { topic = "", isUrgent = false } = {}) {
      const promise = new Promise((resolve, reject) => {
        const others = waiting.filter((other) => !topic || other.topic !== topic);
        const entry = { call: { ...call, id: ++lastId }, topic, resolve, reject };
        waiting = isUrgent ? [entry, ...others] : [...others, entry];
      });
      flush();
      return promise;
    },

    /** @param {Record<string, Py.Reply>} replies */
    receive(replies) {
      for (const { call, resolve, reject } of waiting) {
        const reply = replies[call.id];
        if (reply?.error) reject(new Error(reply.error));
        else if (reply) resolve(reply.value);
      }
      waiting = waiting.filter(({ call }) => !replies[call.id]);
    },
  };
}
