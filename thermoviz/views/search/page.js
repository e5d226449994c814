// The Search page: its own temperature, and the hits.

import { saveBars } from "../shared/bars.js";
import { button, choice } from "../shared/controls.js";
import { counted, el, formatNumber, setText } from "../shared/dom.js";
import { temperatureSlider } from "../shared/slider.js";
import { createStore } from "../shared/store.js";
import { hitCard } from "./hit.js";
import { hitList } from "./list.js";
import { createRankings } from "./rankings.js";
import { sidePanel } from "./side.js";

const PAGE = 10;
const PREMISE = "Here temperature sets how much a repeated word counts.";
const RANKINGS = { tuned: "Finite-size energy", paper: "The paper’s sum" };

/** @param {HTMLElement} root @param {Py.SearchData} first @param {Host} host */
export function mount(root, first, host) {
  const store = createStore({
    step: host.dial.state.search_step,
    ranking: host.dial.state.ranking,
  });
  const narration = el("p.tv-search-narration");
  const status = el("p.tv-note", { role: "status" });
  const heading = el("h1", { tabindex: -1 });
  const hits = hitList();
  const list = hits.element;
  const nothing = el("p.tv-search-nothing", { role: "status" });
  const back = button("Back to the query", () => host.call("search.like", { place: null }));
  const more = button("Show more", () => ask(top + PAGE, top));
  const save = saveBars(host, "hits", () => {
    const best = shown.at(store.state.step);
    const labels = best.map(({ place }) => shown.cards.get(place).title);
    return {
      meaning: `Hits ${data.subject} at T = ${host.temperatures[store.state.step]}`,
      unit: "Score",
      labels,
      values: best.map((hit) => hit.score),
    };
  });
  let [data, top, ranking] = [first, PAGE, ""];
  let loading, shown;

  /** The hits on show stay until the first of the new ones have come. */
  function ask(count, focusOn = -1) {
    [top, ranking] = [count, store.state.ranking];
    const fetch = (steps, known) =>
      host.call("search.rankings", { steps, known, top, paper: ranking === "paper" }, {
        topic: "rankings",
      });
    const arrived = () => (shown === loading ? fill() : introduce(focusOn));
    if (loading) loading.isStopped = true;
    loading = createRankings(host.temperatures.length, fetch, () => store.state.step, arrived);
    list.ariaBusy = "true";
    loading.load();
  }

  function introduce(focusOn) {
    const hadFocus = [list, back, more].some((part) => part.contains(document.activeElement));
    shown = loading;
    hits.clear();
    fill();
    const count = shown.at(store.state.step).length;
    const { likeTitle } = data;
    heading.replaceChildren(
      ...(likeTitle === null ? ["Search"] : ["More like “", el("bdi", {}, likeTitle), "”"]),
    );
    setText(status, summarise(data, count, shown.hasMore));
    setText(nothing, shown.nothing);
    [back.hidden, more.hidden, save.hidden] = [likeTitle === null, !shown.hasMore, !count];
    // The control that was used has gone.
    if (hadFocus) (list.children[focusOn]?.querySelector("h2") ?? heading).focus();
  }

  function fill() {
    for (const hit of shown.all()) {
      hits.add(hit.place, () => hitCard(shown.cards.get(hit.place), hit, data, host));
    }
    draw(false);
  }

  function draw(live) {
    hits.show(shown.at(store.state.step), live);
    const isBusy = String(shown !== loading || !shown.has(store.state.step));
    if (list.ariaBusy !== isBusy) list.ariaBusy = isBusy;
  }

  function describe(state) {
    const energies = first.repeats[state.ranking][state.step];
    const ratio = formatNumber(Number((energies.at(-1) / energies[0]).toPrecision(2)));
    return `A word’s ${first.uses.at(-1)} uses count ${ratio} times as much as one.`;
  }

  store.watch((state, live) => {
    setText(narration, describe(state));
    host.dial.set({ search_step: state.step, ranking: state.ranking }, { live });
    if (state.ranking !== ranking) ask(top);
    else if (shown) draw(live);
  }, host.signal);

  const ways = choice(host, { label: "Rank by", options: RANKINGS, field: "ranking", store });
  [heading.textContent, back.hidden, more.hidden, save.hidden] = ["Search", true, true, true];
  root.classList.add("tv-search");
  root.append(
    el(
      "div.tv-search-heat",
      {},
      temperatureSlider(host, { describe, store, play: false }),
      el("div.tv-search-caption", {}, el("p.tv-note", {}, PREMISE), narration),
    ),
    el(
      "section.tv-search-results.tv-box",
      { "aria-label": "Results" },
      el("div.tv-search-head", {}, el("div", {}, heading, status), back, ways, save),
      nothing,
      list,
      more,
    ),
    sidePanel(first, host, store),
  );
  return (/** @type {Py.SearchData} */ next) => {
    const isNew = next.question !== data.question;
    data = next;
    if (isNew) ask(PAGE);
  };
}

/** @param {Py.SearchData} data @param {number} hits @param {boolean} hasMore */
function summarise({ documents, isExample, isFiltered, likeTitle, isQueryInLink }, hits, hasMore) {
  const found = hasMore ? `The best ${hits} of` : `${counted(hits, "hit")} in`;
  return [
    hits ? `${found} ` : "",
    counted(documents, "document"),
    isExample ? " written for this project" : "",
    isFiltered ? ", among those that pass the filter" : "",
    likeTitle === null ? "" : ", by its surviving words",
    isQueryInLink ? "" : ". A link cannot hold so long a query.",
  ].join("");
}
