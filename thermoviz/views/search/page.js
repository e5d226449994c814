// The Search page: its own temperature, the hits, and what a repeated word counts for.

import { button, choice } from "../shared/controls.js";
import { counted, el, formatNumber, setText } from "../shared/dom.js";
import { bar, hitCard } from "./hit.js";
import { temperatureSlider } from "../shared/slider.js";
import { createStore } from "../shared/store.js";

// A held arrow key is one change.
const SETTLE_MILLISECONDS = 120;
const PAGE = 10;
const PREMISE = "Here temperature sets how much a repeated word counts.";
const RANKINGS = { tuned: "Finite-size energy", paper: "The paper’s sum" };
const ADDITIONS = {
  pairs: "the query’s words stand side by side.",
  opening: "they are among its first words.",
  feedback: "it shares words with the best hits.",
  neighbours: "hits like it score higher, or lower.",
};

export function mount(root, first, host) {
  const store = createStore({
    step: host.dial.state.search_step,
    ranking: host.dial.state.ranking,
  });
  const energiesAt = ({ step, ranking }) => first.repeats[ranking].energies[step];
  const { uses } = first.repeats.tuned;
  const describe = (state) => narrate(uses, energiesAt(state));
  const narration = el("p.tv-search-narration");
  const status = el("p.tv-note", { role: "status" });
  const heading = el("h1", { tabindex: -1 });
  const list = el("ol.tv-search-hits", { "aria-label": "Hits" });
  const nothing = el("p.tv-search-nothing", { role: "status" });
  const back = button("Back to the query", () => ask({ like: null, top: PAGE }));
  const more = button("Show more", () => ask({ top: asked.top + PAGE }, asked.top));
  let [data, timer, asked] = [first, undefined, { like: null, top: PAGE }];

  /** The control that was used may go, so the focus moves to a hit, or else to the heading. */
  async function ask(changes, focusOn = -1) {
    await rank(asked = { ...asked, ...changes });
    (list.children[focusOn]?.querySelector("h2") ?? heading).focus();
  }

  async function rank({ like, top }) {
    const found = await host.call("search.hits", { like: like?.id ?? null, top }, {
      topic: "hits",
    });
    const longest = Math.max(
      ...found.hits.flatMap((hit) => hit.energies.map(([, energy]) => energy)),
    );
    const actions = {
      open: ({ id }) => host.call("search.open_hit", { id }),
      like: (hit) => ask({ like: hit, top: PAGE }),
      query: (query) => host.call("search.ask", { query }),
    };
    list.replaceChildren(...found.hits.map((hit) => hitCard(hit, data, longest, actions)));
    heading.replaceChildren(
      ...(like ? ["More like “", el("bdi", {}, like.title), "”"] : ["Search"]),
    );
    setText(status, summarise({ ...data, ...found, like }));
    setText(nothing, found.nothing);
    back.hidden = !like;
    more.hidden = !found.hasMore;
  }

  function update(next) {
    data = next;
    rank(asked = { like: null, top: PAGE });
  }

  store.watch((state, live) => {
    setText(narration, describe(state));
    host.dial.set({ search_step: state.step, ranking: state.ranking }, { live });
    clearTimeout(timer);
    if (!live) timer = setTimeout(() => rank(asked), SETTLE_MILLISECONDS);
  }, host.signal);
  host.signal.addEventListener("abort", () => clearTimeout(timer));

  const ranking = choice(host, { label: "Rank by", options: RANKINGS, field: "ranking", store });
  root.classList.add("tv-search");
  root.append(
    el(
      "div.tv-search-heat",
      {},
      // The hits are ranked when the slider is let go, so a sweep would show nothing.
      temperatureSlider(host, { describe, store, play: false }),
      el("div.tv-search-caption", {}, el("p.tv-note", {}, PREMISE), narration),
    ),
    el(
      "section.tv-search-results.tv-box",
      { "aria-label": "Results" },
      el("div.tv-search-head", {}, el("div", {}, heading, status), back, ranking),
      nothing,
      list,
      more,
    ),
    el(
      "div.tv-search-side.tv-box",
      {},
      repeatsPanel(host, store, uses, energiesAt, first.defaultStep),
      methodPanel(host, store),
      el("section", {}, el("p.tv-note", {}, first.uploadNote)),
    ),
  );
  return update;
}

function narrate(uses, energies) {
  const ratio = formatNumber(Number((energies.at(-1) / energies[0]).toPrecision(2)));
  return `A word’s ${uses.at(-1)} uses count ${ratio} times as much as one.`;
}

function summarise({ hits, hasMore, like, documents, isExample }) {
  const found = hasMore ? `The best ${hits.length} of` : `${counted(hits.length, "hit")} in`;
  const source = `${counted(documents, "document")}${isExample ? " written for this project" : ""}`;
  if (!hits.length) return source;
  return `${found} ${source}${like ? ", by its surviving words" : ""}`;
}

function repeatsPanel(host, store, uses, energiesAt, defaultStep) {
  const rows = el("tbody");
  const reset = button(
    `Reset T to ${host.temperatures[defaultStep]}`,
    () => store.set({ step: defaultStep }),
  );
  store.watch((state) => {
    const energies = energiesAt(state);
    const label = (count) => (count === 1 ? "used once" : `${count} times`);
    rows.replaceChildren(
      ...uses.map((count, row) => bar(label(count), energies[row], Math.max(...energies))),
    );
  }, host.signal);
  return el(
    "section",
    {},
    el("div.tv-search-side-head", {}, el("h2", {}, "What a repeat is worth"), reset),
    el("table.tv-search-bars", { "aria-label": "Energy of a rare word, by its uses" }, rows),
    el(
      "p.tv-note",
      {},
      "The energy of a rare word in one document. This temperature is Search’s own: the other pages keep theirs.",
    ),
  );
}

function methodPanel(host, store) {
  const additions = Object.entries(ADDITIONS).map(([name, meaning]) =>
    el("li", {}, el("b", {}, name), `: ${meaning}`)
  );
  const texts = {
    tuned: [
      el(
        "p",
        {},
        "A word’s energy says how unlikely it is that a document of this collection would use it so often. A hit’s score is the sum over the query’s words.",
      ),
      el("p", {}, "The additions are the craft of search, not physics:"),
      el("ul", {}, additions),
    ],
    paper: [
      el(
        "p",
        {},
        "The paper sums each word’s energy in the limit of a very long text, and adds nothing.",
      ),
      el(
        "p",
        {},
        "That limit drops the term that makes a rare word count. A single use is then worth almost nothing, so a document that repeats one word beats one that has them all.",
      ),
    ],
  };
  const body = el("div.tv-search-method");
  store.watch(({ ranking }, live) => live || body.replaceChildren(...texts[ranking]), host.signal);
  return el("section", {}, el("h2", {}, "How a hit is scored"), body);
}
