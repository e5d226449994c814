// The page's address. Settings replace the current history entry, so that Back leaves the page.

/** Set parameters of the address; a value of null removes one. */
export function setAddress(parameters) {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(parameters)) {
    if (value === null) url.searchParams.delete(name);
    else url.searchParams.set(name, value);
  }
  if (url.href !== location.href) history.replaceState(history.state, "", url);
}
