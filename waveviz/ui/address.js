// The URL is all the state that a tab has. place.py reads it.

export function addressWith(changes, page) {
  const url = new URL(location);
  if (page) url.pathname = page === "overview" ? "/" : `/${page}`;
  for (const [key, value] of Object.entries(changes))
    if (value === null || value === undefined) url.searchParams.delete(key);
    else url.searchParams.set(key, value);
  return url;
}

export const prefixed = (prefix, values) =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [prefix + key, value]));

// Streamlit draws the page that the URL names whenever it hears this, as it does after Back.
export const redraw = () => dispatchEvent(new PopStateEvent("popstate"));

export function move(changes, page) {
  const url = addressWith({ new: null, ...changes }, page);
  if (url.href !== addressWith({}).href) history.pushState({}, "", url);
  redraw();
}

// A selection is no move: it stays in the history's current entry, and nothing is drawn again.
export function amend(changes) {
  const url = addressWith(changes);
  if (url.href === addressWith({}).href) return;
  history.replaceState({}, "", url);
  // On the window, as the frame that reads it may be mounted after the viewer.
  window.wavevizAmended = true;
  dispatchEvent(new Event("amend"));
}

export function follow({ page, prefix = "", changes }, link) {
  move({ ...changes, ...prefixed(prefix, link) }, page);
  document.querySelector("[data-testid=stMain]").scrollTo({ top: 0 });
}
