// What Corpus's tabs share: controls bound to the dial, and asking the server as the dial changes.

import { createChart, saveButtons } from "../shared/chart.js";
import { button } from "../shared/controls.js";
import { el, formatNumber } from "../shared/dom.js";

/** A link, or an earlier collection, may name a column that this one lacks. */
export const chosen = (name, offered) => (offered.includes(name) ? name : offered[0] ?? null);

export const note = (text = "") => el("p.tv-note", {}, text);
export const statusLine = () => el("p.tv-note.tv-corpus-status", { role: "status" });
export const plainAnswer = (text) => [el("p.tv-corpus-plain.tv-box", {}, text)];

/** @param {Host} host @param {"by" | "along"} field @param {string[]} columns */
export function columnMenu(host, label, field, columns) {
  const onchange = () => host.dial.set({ [field]: select.value });
  const options = columns.map((name) => el("option", { value: name }, name));
  const select = el("select.tv-input", { onchange }, options);
  host.dial.watch((state) => (select.value = chosen(state[field], columns)), host.signal);
  return el("label", {}, label, select);
}

/**
 * A chart with its buttons. A saved one records `settings()`, and none of the other pages' settings.
 * Gives {chart, element}. @param {Host} host @param {Py.CorpusData} data
 */
export function drawing(host, data, name, settings, options = {}) {
  const given = () => Object.entries(settings()).filter(([, value]) => value !== null);
  const record = () => [data.record, ...given().map((setting) => setting.join("="))].join(", ");
  const chart = createChart({ ...host, record }, options);
  return {
    chart,
    element: el("div.tv-corpus-drawing", {}, chart.element, saveButtons(chart, name)),
  };
}

/** Gives {element, show(text)}. What the visitor is typing is never replaced. */
export function queryBox(label, placeholder, entered) {
  let isEdited = false;
  const input = el("input.tv-input", {
    type: "search",
    dir: "auto",
    maxlength: 500,
    placeholder,
    "aria-label": label,
    oninput: () => (isEdited = true),
  });
  function onsubmit(event) {
    event.preventDefault();
    isEdited = false;
    entered(input.value);
  }
  return {
    element: el(
      "form.tv-corpus-query",
      { onsubmit },
      input,
      button("Find", undefined, { type: "submit" }),
    ),
    show(text) {
      if (!isEdited || !input.form.contains(document.activeElement)) input.value = text;
    },
  };
}

/**
 * Call `load` with what `argumentsOf` makes of the dial, whenever that differs and `tab` is shown.
 * @param {Host} host @param {(dial: Py.Dial) => object} argumentsOf
 */
export function follow(host, tab, argumentsOf, load) {
  let last;
  host.dial.watch((state) => {
    const args = argumentsOf(state);
    if (state.tab !== tab || JSON.stringify(args) === last) return;
    last = JSON.stringify(args);
    load(args);
  }, host.signal);
}

/**
 * Gives the reply, or nothing after an error, which `status` then shows. Only the latest counts.
 * @param {Host} host @param {keyof Py.Calls} name @returns {Promise<any>}
 */
export async function ask(host, name, args, status) {
  status.ariaBusy = "true";
  try {
    /** @type {any} */
    const reply = await host.call(name, args, { topic: name });
    status.textContent = reply.note ?? "";
    return reply;
  } catch (error) {
    status.textContent = error.message;
  } finally {
    status.ariaBusy = "false";
  }
}

/**
 * Fills `list` a page at a time, and starts again when the dial asks for something else. Gives the
 * button for the next page.
 * @param {Host} host @param {"documents" | "groups"} tab
 */
export function paged(host, tab, argumentsOf, { list, status, itemOf }) {
  let asked;
  const onclick = () => status.ariaBusy === "true" || load(list.children.length);
  const more = button("", onclick, { hidden: "" });

  async function load(skip) {
    const reply = await ask(host, `corpus.${tab}`, { ...asked, skip }, status);
    const items = (reply?.items ?? []).map((item, at) => itemOf(item, skip + at));
    if (skip) list.append(...items);
    else list.replaceChildren(...items);
    if (skip && document.activeElement === more) items[0]?.querySelector("button")?.focus();
    const left = (reply?.total ?? 0) - list.children.length;
    [more.hidden, more.textContent] = [left <= 0, `Show more (${formatNumber(left)} left)`];
  }

  follow(host, tab, argumentsOf, (args) => {
    asked = args;
    load(0);
  });
  return more;
}
