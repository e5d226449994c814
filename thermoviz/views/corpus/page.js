// Corpus: five views of one collection. Each asks the server for what it shows, when it is shown.

import { concordance } from "../shared/concordance.js";
import { choice } from "../shared/controls.js";
import { counted, el } from "../shared/dom.js";
import { memorise } from "../shared/memory.js";
import { mapTab } from "./map.js";
import { queryBox } from "./parts.js";
import { documentsTab, groupsTab } from "./tables.js";
import { trendsTab } from "./trends.js";

const TABS = {
  documents: ["Documents", documentsTab],
  groups: ["Groups", groupsTab],
  trends: ["Trends", trendsTab],
  map: ["Map", mapTab],
  concordance: ["Concordance", concordanceTab],
};

/** @param {HTMLElement} root @param {Py.CorpusData} data @param {Host} host */
export function mount(root, data, host) {
  const options = Object.fromEntries(Object.entries(TABS).map(([tab, [name]]) => [tab, name]));
  const tabs = choice(host, { label: "View", options, field: "tab" });
  tabs.classList.add("tv-tabs");
  const size = `${counted(data.size, "document")}, ${counted(data.words, "word")}.`;
  const origin = data.isExample ? " It is fiction, written for this project." : "";
  const panels = {};
  root.classList.add("tv-corpus");
  root.dataset.collection = String(data.identity);
  root.append(el("div.tv-corpus-bar", {}, tabs, el("p.tv-note", {}, size + origin)));
  host.dial.watch(({ tab }) => {
    if (!panels[tab]) {
      const [name, build] = TABS[tab];
      panels[tab] = root.appendChild(el(`section.tv-corpus-${tab}`, { "aria-label": name }));
      panels[tab].append(...build(host, data));
    }
    for (const [other, panel] of Object.entries(panels)) panel.hidden = other !== tab;
  }, host.signal);
  host.plotly(); // so that the first chart need not wait for it
}

/** @param {Host} host @param {Py.CorpusData} data */
function concordanceTab(host, { language, direction, firstQuery }) {
  const lines = concordance(host, {
    language,
    direction,
    store: host.dial,
    ask: (request) => host.call("corpus.lines", { request }),
    onPick({ document, match, occurrence }) {
      memorise("arriving at", { match, occurrence });
      host.call("corpus.explore", { document }).catch(() => memorise("arriving at", null));
    },
  });
  const box = queryBox(
    "Word or phrase",
    "Such as: whale, white whale, whal*",
    (lookup) => host.dial.set({ lookup }),
  );
  let shown;
  host.dial.watch(({ lookup, tab }) => {
    const query = lookup ?? firstQuery;
    if (tab !== "concordance" || query === shown) return;
    box.show(shown = query);
    lines.show(query);
  }, host.signal);
  const hint = "A * stands for any letters. Click a line to open its document in Explore.";
  lines.element.classList.add("tv-box");
  return [el("div.tv-corpus-bar", {}, box.element, el("p.tv-note", {}, hint)), lines.element];
}
