// A Plotly chart in the page's theme. What moves with the slider is an overlay, because redrawing
// the chart takes several frames.

import { dataTable } from "./data_table.js";
import { el, formatNumber, onResize } from "./dom.js";
import { resolveColours } from "./theme.js";

const CONFIG = {
  displayModeBar: false,
  showSendToCloud: false,
  doubleClick: false,
  showTips: false,
};
// A picture cannot carry the page's web font, and Plotly must measure text in the font that shows.
const SAVED = { width: 900, height: 560, font: "Arial, Helvetica, sans-serif", fontSize: 16 };
const RECORD_LINE_CHARACTERS = 150;

/** A user's text, safe where Plotly would read tags. */
export const inert = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

function template(font, size) {
  const axis = {
    automargin: true,
    fixedrange: true,
    gridcolor: "var(--tv-grid)",
    linecolor: "var(--tv-border)",
    zeroline: false,
    title: { standoff: 4, font: { size } },
  };
  return {
    layout: {
      font: { family: font, size, color: "var(--tv-muted)" },
      paper_bgcolor: "rgba(0,0,0,0)",
      plot_bgcolor: "rgba(0,0,0,0)",
      margin: { l: 8, r: 12, t: 8, b: 8 },
      xaxis: { ...axis, showline: true },
      yaxis: { ...axis, ticklabelstandoff: 5 },
      minreducedheight: 24,
      dragmode: false,
      legend: { orientation: "h", x: 0, y: 1, yanchor: "bottom", itemdoubleclick: false },
      hoverlabel: {
        bgcolor: "var(--tv-paper)",
        bordercolor: "var(--tv-border)",
        font: { family: font, color: "var(--tv-ink)" },
      },
    },
  };
}

/**
 * Gives {element, draw(figure), mark(x, dots, symbol), save(format, name)}. The element needs a height.
 * `figure` is Plotly's {data, layout}, with `layout.meta` saying in words what it shows.
 * `dots` is a list of {y, colour}, each with its own `x` if it is off the marker's line.
 * `onClick(point)` hears a click on the data.
 * @param {Host} host @param {{onClick?: (point: any) => void}} options
 */
export function createChart(host, { onClick } = {}) {
  const plot = el("div.tv-plot", { "aria-hidden": "true" });
  const line = el("div.tv-marker-line", { hidden: "" });
  const overlay = el("div.tv-overlay", {}, line);
  const table = el("div.tv-unseen");
  const element = el("figure.tv-chart", {}, plot, overlay, table);
  const dotElements = [];
  let [figure, marker, Plotly, drawing] = [null, null, null, Promise.resolve()];

  function themed() {
    const { fontFamily, fontSize } = getComputedStyle(element);
    const layout = { ...figure.layout, template: template(fontFamily, parseFloat(fontSize)) };
    return resolveColours(element, { data: figure.data, layout });
  }

  async function render() {
    Plotly = await host.plotly();
    const { clientWidth: width, clientHeight: height } = plot;
    if (host.signal.aborted || !figure || !width || !height) return;
    const isFirst = !plot.data;
    const { data, layout } = themed();
    await Plotly.react(plot, data, { ...layout, width, height }, CONFIG);
    if (isFirst && onClick) plot.on("plotly_click", ({ points }) => onClick(points[0]));
    placeMarker();
  }

  // Requests that arrive before a drawing starts are served by that one drawing.
  let waiting = false;
  function requestRender() {
    if (!waiting) {
      waiting = true;
      drawing = drawing
        .then(host.plotly)
        .finally(() => (waiting = false))
        .then(render)
        .catch(reportError);
    }
    return drawing;
  }

  function placeMarker() {
    // Plotly has no public way from data to pixels; a browser test holds this to the drawn curve.
    const { xaxis, yaxis } = plot._fullLayout ?? {};
    if (!marker || !xaxis) return;
    const pixel = (axis, value) => axis._offset + axis.c2p(value);
    const inside = (axis, at) =>
      Math.abs(at - axis._offset - axis._length / 2) <= axis._length / 2 + 1;
    const left = pixel(xaxis, marker.x);
    line.hidden = marker.x === null || !inside(xaxis, left);
    line.style.height = `${yaxis._length}px`;
    line.style.translate = `${left}px ${yaxis._offset}px`;
    while (dotElements.length < marker.dots.length) {
      dotElements.push(overlay.appendChild(el("div.tv-marker-dot")));
    }
    dotElements.forEach((dotElement, number) => {
      const dot = marker.dots[number];
      const [x, y] = dot ? [pixel(xaxis, dot.x ?? marker.x), pixel(yaxis, dot.y)] : [];
      dotElement.hidden = !dot || !inside(xaxis, x) || !inside(yaxis, y);
      if (dotElement.hidden) return;
      dotElement.style.translate = `${x}px ${y}px`;
      dotElement.style.background = dot.colour;
    });
  }

  async function save(format, name) {
    Plotly = await host.plotly();
    await savePicture(host, element, withMarker(figure, marker), format, name);
  }

  onResize(plot, requestRender, host.signal);
  host.signal.addEventListener("abort", () => Plotly?.purge(plot));
  return {
    element,
    save,
    draw(next) {
      figure = next;
      element.ariaLabel = figure.layout.meta;
      table.replaceChildren(dataTable(figure));
      return requestRender();
    },
    mark(x, dots = [], symbol = "T") {
      marker = { x, dots, symbol };
      placeMarker();
    },
  };
}

/** The marker as a part of the figure, where on the page it is an overlay. */
function withMarker({ data, layout }, marker) {
  if (!marker) return { data, layout };
  const { x, dots, symbol } = marker;
  const color = "var(--tv-accent)";
  const points = {
    type: "scatter",
    mode: "markers",
    showlegend: false,
    x: dots.map((dot) => dot.x ?? x),
    y: dots.map((dot) => dot.y),
    marker: { size: 10, color: dots.map((dot) => dot.colour) },
  };
  const label = {
    text: `<i>${symbol}</i> = ${formatNumber(x ?? 0)}`,
    font: { color },
    textangle: 0,
  };
  const line = {
    type: "line",
    x0: x,
    x1: x,
    yref: "paper",
    y0: 0,
    y1: 1,
    line: { color, width: 1.5 },
    label: { ...label, textposition: "end", yanchor: "bottom" },
  };
  const shapes = [...(layout.shapes ?? []), ...(x === null ? [] : [line])];
  return { data: [...data, points], layout: { ...layout, shapes } };
}

/**
 * Save any figure, with its title above and the record of what made it below.
 * @param {Host} host @param {HTMLElement} element somewhere on the page, for the theme's colours
 */
export async function savePicture(host, element, { data, layout }, format, name) {
  const { width, height, font, fontSize } = SAVED;
  const lines = host.record().match(new RegExp(`.{1,${RECORD_LINE_CHARACTERS}}(?: |$)|\\S+`, "g"));
  const record = {
    text: lines.map(inert).join("<br>"),
    font: { size: 11 },
    align: "left",
    showarrow: false,
    ...{ xref: "paper", x: 0, xanchor: "left", yref: "paper", y: 0, yanchor: "top", yshift: -64 },
  };
  const named = data.filter((trace) => trace.name && trace.showlegend !== false);
  const picture = resolveColours(element, {
    data,
    layout: {
      ...layout,
      template: template(font, fontSize),
      title: { text: inert(layout.meta), font: { size: fontSize }, x: 0, xref: "paper", y: 0.97 },
      annotations: [...(layout.annotations ?? []), record],
      margin: { l: 80, r: 30, t: 70, b: 80 + 14 * lines.length },
      showlegend: named.length > 1,
      legend: { orientation: "v", x: 1.02, xanchor: "left", y: 1, yanchor: "top" },
      paper_bgcolor: "var(--tv-paper)",
    },
  });
  const options = { format, width, height, scale: format === "png" ? 2 : 1 };
  await (await host.plotly()).downloadImage(picture, { ...options, filename: host.fileName(name) });
}

/** Buttons that save a chart as a picture, whose name is the text's and then `name`. */
export function saveButtons(chart, name) {
  const buttons = ["png", "svg"].map((format) => {
    const label = format.toUpperCase();
    const attributes = {
      type: "button",
      title: `Save the chart as ${label}`,
      onclick: () => chart.save(format, name),
    };
    return el("button.tv-link", attributes, label);
  });
  return el("span.tv-save", { role: "group", "aria-label": "Save the chart" }, buttons);
}
