// The only writer of the page's address. The parameters are in address.py.

/**
 * `address` with each rule's parameter set from `values`. Any other is left alone.
 * @param {string} address @param {Py.Rule[]} rules @param {Record<string, any>} values
 */
export function addressWith(address, rules, values) {
  const url = new URL(address);
  for (const { field, name, omitted, grid } of rules) {
    const value = values[field];
    url.searchParams.delete(name);
    if (omitted.includes(value)) continue;
    url.searchParams.set(name, grid ? grid[value] : value === true ? 1 : value);
  }
  return url;
}

/** It replaces the current history entry, so that Back leaves the page. @param {URL} url */
export function showAddress(url) {
  if (url.href !== location.href) history.replaceState(history.state, "", url);
}
