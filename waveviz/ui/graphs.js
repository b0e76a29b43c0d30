import { viewer } from "../render/web/viewer.js";
import { amend, move, prefixed } from "./address.js";
import { fillWindow, mountOnce } from "./widgets.js";

// The viewer's selection, kept in the URL.
function selectionInAddress({ prefix, path, drawn, at, selection, foreign, ignored }) {
  const query = () => new URLSearchParams(location.search);
  // After a move, the last page's viewer stays on screen until the next one is drawn.
  function isCurrent() {
    const now = Object.entries({ ...drawn, ...Object.fromEntries(query()) }).filter(
      ([key]) => !ignored.includes(key),
    );
    return (
      path.replace(/\/$/, "") === location.pathname.replace(/\/$/, "") &&
      now.length === Object.keys(at).length &&
      now.every(([key, value]) => at[key] === value || drawn[key] === value)
    );
  }
  // While the URL names another function, the `foreign` keys are that one's.
  const isStandIn = () =>
    foreign && query().get(`${prefix}function`) !== drawn[`${prefix}function`];
  function read() {
    const own = selection.filter((key) => !(isStandIn() && foreign.includes(key)));
    return Object.fromEntries(own.map((key) => [key, query().get(prefix + key)]));
  }
  function write(values) {
    if (isCurrent()) amend({ ...drawn, ...prefixed(prefix, values) });
  }
  return { isCurrent, isStandIn, read, write };
}

// A search goes on in the new viewer. Else the graph takes the keyboard, unless a control has it.
function takeKeyboard(root, focused) {
  if (focused?.matches(".toolbar input")) {
    const search = root.querySelector(".toolbar input");
    search.focus({ preventScroll: true });
    search.setSelectionRange(focused.selectionStart, focused.selectionEnd);
  } else if (document.activeElement.contains(root.getRootNode().host)) {
    root.querySelector(".board").focus({ preventScroll: true });
  }
}

export function mountViewer(component) {
  mountOnce(component, (parts, host) => {
    if (!host.firstChild) fillWindow(host, document.querySelector("[data-testid=stMain]"));
    // Kept on the window, so that the zoom outlives a visit to another page.
    window.wavevizMemory ??= {};
    window.wavevizMemory[component.key] ??= {};
    const memory = window.wavevizMemory[component.key];
    const scene = Object.assign(...parts);
    const address = selectionInAddress(scene.address);
    const focused = component.parentElement.activeElement;
    const unfold = (wanted) =>
      move(prefixed(scene.address.prefix, { unfolded: wanted ? 1 : null }));
    const { root, select } = viewer(scene, memory, address.read(), address.write, unfold);
    if (!address.isStandIn()) address.write({});
    window.wavevizViewer?.abort();
    window.wavevizViewer = new AbortController();
    const { signal } = window.wavevizViewer;
    addEventListener(
      "popstate",
      () => root.isConnected && address.isCurrent() && select(address.read()),
      { signal },
    );
    queueMicrotask(() => takeKeyboard(root, focused));
    return root;
  });
}
