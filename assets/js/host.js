// Starts a view, in the app and in an exported page alike. Python's side is render/views.py.
//
// A view is a module that exports `mount(root, data, host)`. `host` has:
//   dial          a store of {step, seed, view, projector}, shared by every view in the tab
//   temperatures  the slider's grid; `step` is a place in it
//   signal        aborts when the view is removed or rebuilt
//   plotly()      a promise of the Plotly library
//   send(value)   hands a value to Python, where there is a server
// `mount` may return a function, which then takes new data in place of a rebuild.

// A classroom's network may drop while Plotly is on its way.
const RETRY_MILLISECONDS = 3000;

const tab = (globalThis.thermoviz ??= { urls: new Map(), styles: new Set(), views: new WeakMap() });

/** A URL to import a module from, with its own imports linked the same way. */
function link(name, sources) {
  if (!tab.urls.has(name)) {
    const source = sources[name].replace(
      /from "view:([\w/]+)"/g,
      (_, dependency) => `from "${link(dependency, sources)}"`,
    );
    const blob = new Blob([source, `\n//# sourceURL=${name}.js`], { type: "text/javascript" });
    tab.urls.set(name, URL.createObjectURL(blob));
  }
  return tab.urls.get(name);
}

function addStyles(styles) {
  for (const [name, css] of Object.entries(styles)) {
    if (tab.styles.has(name)) continue;
    tab.styles.add(name);
    document.head.append(Object.assign(document.createElement("style"), { textContent: css }));
  }
}

function loadPlotly(url) {
  tab.plotly ??= new Promise((resolve) => {
    const request = () => {
      const script = Object.assign(document.createElement("script"), { src: url });
      script.onload = () => resolve(globalThis.Plotly);
      script.onerror = () => {
        script.remove();
        setTimeout(request, RETRY_MILLISECONDS);
      };
      document.head.append(script);
    };
    // Reading Plotly holds the page for a moment, so the text is painted first.
    requestAnimationFrame(() => setTimeout(request));
  });
  return tab.plotly;
}

export default async function start({ data: bundle, parentElement, setTriggerValue }) {
  const [{ mount }, { createStore }] = await Promise.all(
    [bundle.view, "store"].map((name) => import(link(name, bundle.modules))),
  );
  addStyles(bundle.styles);
  tab.dial ??= createStore(bundle.dial);

  // Streamlit calls this again, without its clean-up, whenever the data or the theme changes.
  const scheme = getComputedStyle(parentElement).colorScheme;
  let view = tab.views.get(parentElement);
  if (view?.name === bundle.view && view.scheme === scheme && !view.controller.signal.aborted) {
    if (view.version === bundle.version) return view.remove;
    if (view.update) {
      view.version = bundle.version;
      view.update(bundle.data);
      return view.remove;
    }
  }
  view?.remove();

  const root = Object.assign(document.createElement("div"), { className: "tv" });
  const controller = new AbortController();
  const remove = () => {
    controller.abort();
    root.remove();
  };
  view = { name: bundle.view, version: bundle.version, scheme, controller, remove };
  tab.views.set(parentElement, view);
  parentElement.append(root);
  view.update = mount(root, bundle.data, {
    dial: tab.dial,
    temperatures: bundle.temperatures,
    signal: controller.signal,
    plotly: () => (bundle.plotlyUrl ? loadPlotly(bundle.plotlyUrl) : Promise.resolve(Plotly)),
    send: (value) => setTriggerValue?.("message", value),
  });
  return remove;
}
