// Streamlit calls these again on every rerun. The first line of `data` identifies the rest, so
// an unchanged scene is neither parsed nor redrawn.
function mountOnce({ data, parentElement }, draw) {
  const host = parentElement.querySelector(".host");
  const lineEnd = data.indexOf(10);
  const decoder = new TextDecoder();
  const id = decoder.decode(data.subarray(0, lineEnd));
  if (host.dataset.id === id) return;
  host.dataset.id = id;
  fill(host, draw(JSON.parse(decoder.decode(data.subarray(lineEnd + 1))), host));
}

function mountTable(component) {
  mountOnce(component, ([table, { chosen, height, searchable }], host) => {
    const pick = (link) => component.setTriggerValue("picked", link);
    const view = tableView(table, pick);
    const frame = el(".framed", { style: `max-height: ${height}` }, view.root);
    const isChosen = (link) => chosen && Object.entries(chosen).every(([key, value]) => link[key] === value);
    const scrolled = host.querySelector(".framed")?.scrollTop ?? 0;
    const query = host.querySelector("input")?.value ?? "";
    if (searchable) view.filter(query.toLowerCase());
    requestAnimationFrame(() => {
      frame.scrollTop = scrolled;
      reveal(frame, view.choose(isChosen));
    });
    if (!searchable) return el(table.columns.length > 2 ? "div" : ".picker", {}, frame);
    const matches = () => view.filter(search.value.trim().toLowerCase());
    const search = el("input", {
      type: "search", placeholder: searchable, "aria-label": searchable, value: query, oninput: matches,
      onkeydown: (event) => event.key === "Enter" && matches().length && pick(matches()[0].link),
    });
    return el(".picker", {}, search, frame);
  });
}

// The viewer takes the height that the heading above it leaves.
function fillWindow(host, main) {
  const measure = () => {
    if (!host.isConnected) return watcher.disconnect();
    const above = host.getBoundingClientRect().top + main.scrollTop;
    host.style.setProperty("--viewer-height", `calc(100vh - ${Math.round(above) + 12}px)`);
  };
  const watcher = new ResizeObserver(() => requestAnimationFrame(measure));
  watcher.observe(main.firstElementChild);
  measure();
}

function mountViewer(component) {
  mountOnce(component, (parts, host) => {
    if (!host.firstChild) fillWindow(host, document.querySelector("[data-testid=stMain]"));
    // Kept on the window, so that it outlives a visit to another page.
    const memory = ((window.wavevizMemory ??= {})[component.key] ??= {});
    // The server only mirrors the selection in the URL, so a walk is reported once it pauses.
    const report = (state) => {
      clearTimeout(host.timer);
      host.timer = setTimeout(() => host.isConnected && component.setTriggerValue("moved", state), 120);
    };
    const unfold = (label) => component.setTriggerValue("unfolded", label);
    const focused = component.parentElement.activeElement?.matches(".board, .toolbar input") && component.parentElement.activeElement;
    const { root } = viewer(Object.assign(...parts), memory, report, unfold);
    if (focused) queueMicrotask(() => {
      const twin = root.querySelector(focused.matches(".board") ? ".board" : ".toolbar input");
      twin.focus({ preventScroll: true });
      twin.setSelectionRange?.(focused.selectionStart, focused.selectionEnd);
    });
    return root;
  });
}
