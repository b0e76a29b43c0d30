import { viewer } from "../render/web/viewer.js";
import { amend, move, prefixed } from "./address.js";
import { fillWindow, mountOnce } from "./widgets.js";

// The viewer's selection, kept in the URL.
function selectionInAddress(address) {
  const { prefix, path, subjects, at, selection, opening, isStandIn, ignored } = address;
  const query = () => new URLSearchParams(location.search);
  const drawn = Object.values(subjects);
  // After a move, the last page's viewer stays on screen until the next one is drawn.
  function isCurrent() {
    const now = query();
    const isAsDrawn = (key) =>
      ignored.includes(key) ||
      [at, ...drawn].some((each) => each[key] === now.get(key)) ||
      (!now.has(key) && drawn.some((each) => key in each));
    return (
      path.replace(/\/$/, "") === location.pathname.replace(/\/$/, "") &&
      [...now.keys(), ...Object.keys(at)].every(isAsDrawn)
    );
  }
  // A link of Compare's names a pane, which stands for its run until the URL is settled.
  const isLink = () => !("" in subjects) && query().has(`${prefix}pane`);
  const says = (subject) =>
    Object.entries(subject).every(([key, value]) => query().get(key) === value);
  function read() {
    const values = Object.fromEntries(selection.map((key) => [key, query().get(prefix + key)]));
    if (isLink()) return values;
    const pane = Object.keys(subjects).find((each) => says(subjects[each]));
    if (pane === undefined) return { ...values, ...opening };
    return pane ? { ...values, pane } : values;
  }
  function write(values) {
    if (isCurrent()) amend({ ...prefixed(prefix, values), ...(subjects[values.pane] ?? drawn[0]) });
  }
  return { isCurrent, isLink, isStandIn, read, write };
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
    if (!host.firstChild) fillWindow(host);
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
    if (!address.isStandIn) address.write(address.read());
    window.wavevizViewer?.abort();
    window.wavevizViewer = new AbortController();
    const { signal } = window.wavevizViewer;
    function moved() {
      if (!root.isConnected || !address.isCurrent()) return;
      select(address.read());
      if (address.isLink()) address.write(address.read());
    }
    addEventListener("popstate", moved, { signal });
    queueMicrotask(() => takeKeyboard(root, focused));
    return root;
  });
}
