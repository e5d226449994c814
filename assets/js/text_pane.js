// The text in its own scrolling box, struck through live.

import { cutIntoBlocks } from "./blocks.js";
import { CLASSES } from "./classes.js";
import { el, formatPercent, onResize, symbols } from "./dom.js";
import { minimap } from "./minimap.js";

// Up to this length every word has its element all the time; past it, only those near the view.
const ALL_AWAKE_WORDS = 12_000;
const WAKE_MARGIN_PIXELS = 200;
// During a drag only the blocks in view follow the thumb. The rest do when it pauses this long.
const CATCH_UP_MILLISECONDS = 80;
const MINIMAP_FROM_WORDS = 1_500;
// The browser checks each skippable box every frame, so blocks are boxed in groups as well.
const GROUP_BLOCKS = 24;

/**
 * Options: `label` names the box; `marked` highlights the strongest keywords and the phrases;
 * `onPick(word, place)` hears a click, or the arrow keys; `store` stands in for the shared dial.
 * Gives {element, select(spans), reveal(place)}.
 */
export function textPane(host, sheet, options = {}) {
  const { label = "The analysed words", marked = true, onPick, store = host.dial } = options;
  const { signal } = host;
  const marks = {
    words: new Set(marked ? sheet.strongest : []),
    phraseEnds: new Map(
      (marked ? sheet.phrases : []).flatMap(({ spans }) => spans.filter(isPhrase)),
    ),
  };
  const blocks = cutIntoBlocks(sheet);
  const groups = groupBlocks(blocks);
  const content = el(
    "div.tv-content",
    {},
    groups.map((group) => group.element),
  );
  const scroller = el(
    "div.tv-text",
    {
      role: "region",
      tabindex: 0,
      "aria-label": label,
      lang: sheet.language,
      dir: sheet.direction,
    },
    content,
  );
  const map = sheet.length >= MINIMAP_FROM_WORDS && minimap(host, sheet, { store, jump: reveal });
  const element = el("div.tv-pane", {}, scroller, map?.element);
  let [awake, selected, cursor] = [[], new Set(), -1];

  let [inView, catchUp] = [[], undefined];

  function strike(some) {
    const isStruck = sheet.striker(store.state);
    for (const block of some) if (block.spans) block.strike(isStruck);
  }

  function paintSelection(block) {
    for (const span of block.spans) {
      span.classList.toggle("tv-selected", selected.has(span.place));
      span.classList.toggle("tv-cursor", span.place === cursor && selected.size > 0);
    }
  }

  function setAwake(wanted) {
    for (const block of awake) if (!wanted.includes(block)) block.sleep();
    for (const block of wanted.filter(({ spans }) => !spans)) {
      block.wake(marks);
      strike([block]);
      if (selected.size) paintSelection(block);
    }
    awake = wanted;
  }

  function followScroll() {
    const { top, bottom } = scroller.getBoundingClientRect();
    if (top === bottom) return; // hidden, when every block would seem near
    const near = (margin) => (part) => {
      const box = part.element.getBoundingClientRect();
      return box.bottom > top - margin && box.top < bottom + margin;
    };
    const isNear = near(WAKE_MARGIN_PIXELS);
    const nearby = groups.filter(isNear).flatMap((group) => group.blocks.filter(isNear));
    if (sheet.length > ALL_AWAKE_WORDS) setAwake(nearby);
    inView = nearby.filter(near(0));
    strike(inView);
    if (map && inView.length) map.showView(placeAt(inView[0], top), placeAt(inView.at(-1), bottom));
  }

  function reveal(place) {
    const block = blocks.findLast(({ start }) => start <= place);
    if (!block.spans) setAwake([block]);
    cursor = place;
    awake.forEach(paintSelection);
    const centre = () => {
      const span = block.spans?.[place - block.start];
      if (!span) return;
      const [box, view] = [span, scroller].map((part) => part.getBoundingClientRect());
      if (box.top < view.top || box.bottom > view.bottom) {
        scroller.scrollTop += box.top - view.top - view.height / 3;
      }
    };
    // Blocks that come into view trade an estimated height for their real one, so aim twice.
    centre();
    requestAnimationFrame(() => requestAnimationFrame(centre));
  }

  function select(spans) {
    selected = new Set();
    for (const [start, stop] of spans)
      for (let place = start; place < stop; place++) selected.add(place);
    awake.forEach(paintSelection);
    if (map) map.showSpans(spans);
  }

  function pick(place) {
    cursor = place;
    onPick(sheet.words[place], place);
  }

  if (onPick) {
    scroller.classList.add("tv-pickable");
    scroller.ariaDescription = "The left and right arrow keys pick one word after another.";
    scroller.addEventListener("click", ({ target }) => "place" in target && pick(target.place));
    scroller.addEventListener("keydown", (event) => {
      const forward = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
      if (!forward || event.shiftKey || event.altKey || event.metaKey) return;
      event.preventDefault();
      const next = cursor + (sheet.direction === "rtl" ? -forward : forward);
      pick(Math.min(Math.max(next, 0), sheet.length - 1));
      reveal(cursor);
    });
  }
  addTooltip(element, scroller, sheet, store, signal);

  setAwake(sheet.length > ALL_AWAKE_WORDS ? blocks.slice(0, 1) : blocks);
  store.watch((state, live) => {
    if (scroller.dataset.view !== state.view) scroller.dataset.view = state.view;
    strike(live && inView.length ? inView : awake);
    clearTimeout(catchUp);
    if (live) catchUp = setTimeout(() => strike(awake), CATCH_UP_MILLISECONDS);
  }, signal);
  if (map) {
    scroller.addEventListener("scroll", followScroll, { passive: true });
    for (const part of [scroller, content])
      onResize(part, () => requestAnimationFrame(followScroll), signal);
  }
  return { element, select, reveal };
}

const isPhrase = ([start, stop]) => stop - start > 1;

function groupBlocks(blocks) {
  return Array.from({ length: Math.ceil(blocks.length / GROUP_BLOCKS) }, (_, number) => {
    const members = blocks.slice(number * GROUP_BLOCKS, (number + 1) * GROUP_BLOCKS);
    const style = `--words: ${members.at(-1).stop - members[0].start}`;
    return {
      blocks: members,
      element: el(
        "div.tv-group",
        { style },
        members.map((b) => b.element),
      ),
    };
  });
}

/** About which word of a block lies at a height on the screen. */
function placeAt(block, y) {
  const { top, height } = block.element.getBoundingClientRect();
  return block.start + Math.min(Math.max((y - top) / height, 0), 1) * (block.stop - block.start);
}

function addTooltip(pane, scroller, sheet, store, signal) {
  const tooltip = pane.appendChild(el("div.tv-tooltip", { role: "tooltip", hidden: "" }));
  let span = null;

  function show() {
    tooltip.hidden = !span;
    if (!span) return;
    const word = sheet.words[span.place];
    const chance = sheet.deposition(word, store.state.step);
    tooltip.replaceChildren(
      el("b", {}, CLASSES[sheet.classes[word]].one),
      ...symbols(` · ${formatPercent(chance)} chance to settle · m/N_t = ${chance.toFixed(3)}`),
    );
    const [box, frame] = [span, pane].map((part) => part.getBoundingClientRect());
    const left = box.left + box.width / 2 - frame.left - tooltip.offsetWidth / 2;
    const above = box.top - frame.top - tooltip.offsetHeight - 4;
    tooltip.style.left = `${Math.max(4, Math.min(left, frame.width - tooltip.offsetWidth - 4))}px`;
    tooltip.style.top = `${above < 0 ? box.bottom - frame.top + 4 : above}px`;
  }

  function point(target) {
    span = target && "place" in target ? target : null;
    show();
  }

  scroller.addEventListener("pointerover", ({ target }) => point(target));
  scroller.addEventListener("pointerleave", () => point(null));
  scroller.addEventListener("wheel", () => point(null), { passive: true });
  document.addEventListener("keydown", ({ key }) => key === "Escape" && point(null), { signal });
  store.watch(() => span && show(), signal);
}
