// A Plotly chart in the page's theme. What moves with the slider is an overlay, because redrawing
// the chart takes several frames.

import { dataTable } from "./data_table.js";
import { el, onResize } from "./dom.js";
import { resolveColours } from "./theme.js";

const CONFIG = {
  displayModeBar: false,
  showSendToCloud: false,
  doubleClick: false,
  showTips: false,
};
const SAVED = { width: 900, height: 520, fontSize: 16 };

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
 * Gives {element, draw(figure), mark(x, dots), save(format, name)}. The element needs a height.
 * `figure` is Plotly's {data, layout}, with `layout.meta` saying in words what it shows.
 * `dots` is a list of {y, colour}, each with its own `x` if it is off the marker's line.
 * `onClick(point)` hears a click on the data.
 */
export function createChart(host, { onClick } = {}) {
  const plot = el("div.tv-plot", { "aria-hidden": "true" });
  const line = el("div.tv-marker-line", { hidden: "" });
  const overlay = el("div.tv-overlay", {}, line);
  const table = el("div.tv-unseen");
  const element = el("figure.tv-chart", {}, plot, overlay, table);
  const dotElements = [];
  let [figure, marker, Plotly, drawing] = [null, null, null, Promise.resolve()];

  function themed(fontSize) {
    const style = getComputedStyle(element);
    const layout = {
      ...figure.layout,
      template: template(style.fontFamily, fontSize ?? parseFloat(style.fontSize)),
    };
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
    while (dotElements.length < marker.dots.length)
      dotElements.push(overlay.appendChild(el("div.tv-marker-dot")));
    dotElements.forEach((dotElement, number) => {
      const dot = marker.dots[number];
      const [x, y] = dot ? [pixel(xaxis, dot.x ?? marker.x), pixel(yaxis, dot.y)] : [];
      dotElement.hidden = !dot || !inside(xaxis, x) || !inside(yaxis, y);
      if (dotElement.hidden) return;
      dotElement.style.translate = `${x}px ${y}px`;
      dotElement.style.background = dot.colour;
    });
  }

  async function save(format, filename) {
    await drawing;
    const { data, layout } = themed(SAVED.fontSize);
    const { paper, ink } = resolveColours(element, {
      paper: "var(--tv-paper)",
      ink: "var(--tv-ink)",
    });
    const markerLine = { type: "line", x0: marker?.x, x1: marker?.x, yref: "paper", y0: 0, y1: 1 };
    const shapes = [
      ...(layout.shapes ?? []),
      ...(line.hidden ? [] : [{ ...markerLine, line: { color: ink, width: 1 } }]),
    ];
    const margin = { l: 80, r: 30, t: 50, b: 60 };
    await Plotly.downloadImage(
      { data, layout: { ...layout, shapes, margin, showlegend: true, paper_bgcolor: paper } },
      {
        format,
        filename,
        width: SAVED.width,
        height: SAVED.height,
        scale: format === "png" ? 2 : 1,
      },
    );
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
    mark(x, dots = []) {
      marker = { x, dots };
      placeMarker();
    },
  };
}

/** Buttons that save a chart as a picture. */
export function saveButtons(chart, filename) {
  const buttons = ["png", "svg"].map((format) => {
    const name = format.toUpperCase();
    const attributes = {
      type: "button",
      title: `Save the chart as ${name}`,
      onclick: () => chart.save(format, filename),
    };
    return el("button.tv-link", attributes, name);
  });
  return el("span.tv-save", { role: "group", "aria-label": "Save the chart" }, buttons);
}
