const KEYS = "Arrows: walk · N: next marked branch · /: search · F: fit · + −: zoom · C: next colouring";

// `memory` outlives a redraw, so zoom, selection and tabs survive it. `report` hears of changes.
// Without `unfold`, folds stay shut.
function viewer(scene, memory, report, unfold) {
  if (memory.subject !== scene.subject) Object.assign(memory, { subject: scene.subject, camera: {}, request: null, query: "" });
  const fresh = memory.request !== scene.request.id;
  if (fresh) {
    const { id, label, cause, colour } = scene.request;
    Object.assign(memory, { request: id, label, cause, colour: colour ?? memory.colour, line: null });
    if (cause !== null) memory.upper = "Causes";
  }
  let item = Math.max(scene.items.findIndex((each) => each.label === memory.label), 0);
  let colouring = [memory.colour, scene.colour].map((key) => scene.colourings.find((c) => c.key === key && c.usable)).find(Boolean)
    ?? scene.colourings.find((c) => c.key === scene.colour);

  const graph = graphView(scene, memory.camera, {
    onPick: (at) => pick(at, null, "Details"),
    onFold: (at) => pick(at),
    onHover: (at, pane) => `${scene.items[at].label}  ${scene.items[at].place}\n${colouring.name}: ${colouring.shades[pane][scene.items[at].blocks[pane]][1]}`,
  });

  const showPage = (page, body) => reveal(body, page.show(item, { ...memory, colouring }));
  const upperPages = { Details: detailsPage(scene, pick) };
  if (scene.causes.length) upperPages.Causes = causesPage(scene, pickCause);
  upperPages.Blocks = tablePage(scene.table, pick);
  const lowerPages = scene.source ? { Source: sourcePage(scene, pick) } : {};
  lowerPages[scene.irTitle] = irPage(scene, pick);
  const upper = tabbed("upper", upperPages, (...page) => (memory.upper = upper.current) && showPage(...page));
  const lower = tabbed("lower", lowerPages, (...page) => (memory.lower = lower.current) && showPage(...page));

  const legend = el(".legend");
  const colours = el(".colours", { role: "group", "aria-label": "Colour by" });
  const search = el("input", { type: "search", placeholder: "Find block or line", "aria-label": "Find block or line", value: memory.query, oninput: () => find(0), onkeydown: searchKey });
  const button = (text, title, onclick) => el("button", { title, "aria-label": title, onclick }, text);
  const tools = el(".tools", {},
    button("−", "Zoom out", () => graph.zoomBy(1 / 1.3)),
    button("+", "Zoom in", () => graph.zoomBy(1.3)),
    button("Fit", "Fit the whole graph", graph.fit),
    button("⇥", "Hide or show the side panels", () => (memory.wide = root.classList.toggle("wide"))),
    el("span.keys", { title: KEYS }, "?"));
  const board = el(".board", { tabindex: "0", "aria-label": `Control-flow graph. ${KEYS}`, onkeydown: boardKey }, graph.root);
  const root = el(".viewer", {},
    drawn(".patterns", `<svg width="0" height="0">${scene.patterns}</svg>`),
    el(".main", {}, el(".toolbar", {}, colours, search), board, el(".footer", {}, legend, tools)),
    el(".side", {}, upper.root, lower.root));
  root.classList.toggle("wide", memory.wide ?? scene.panes.length > 4);
  root.classList.toggle("several", scene.panes.length > 1);

  function recolour(chosen) {
    colouring = chosen;
    graph.recolour(colouring);
    fill(legend, colouring.legend.map((piece) => drawn("span", piece)));
    fill(colours, scene.colourings.map((each) =>
      el("button", {
        title: each.usable ? each.help : `Not measured here. ${each.help}`,
        "aria-pressed": `${each === colouring}`,
        disabled: !each.usable && each !== colouring && "disabled",
        onclick: () => chooseColour(each),
      }, each.name)));
  }

  function chooseColour(chosen) {
    memory.colour = chosen.key;
    recolour(chosen);
    refresh();
    tell();
  }

  function refresh() {
    memory.label = scene.items[item].label;
    graph.select(item);
    graph.mark("region", scene.causes[memory.cause]?.region ?? []);
    showPage(upperPages[upper.current], upper.body);
    showPage(lowerPages[lower.current], lower.body);
  }

  const tell = () => report({ subject: scene.subject, label: memory.label, colour: memory.colour ?? null, cause: memory.cause ?? null });

  function pick(at, line = null, page = null, cause = null) {
    item = at;
    Object.assign(memory, { line, cause });
    if (page && upper.current === "Causes") upper.show(page);
    refresh();
    graph.follow(item);
    tell();
    // Half a word typed, or a block walked past, is not worth a new layout.
    clearTimeout(memory.unfolding);
    if (graph.isFolded(item)) memory.unfolding = setTimeout(() => root.isConnected && unfold?.(memory.label), 400);
  }

  function pickCause(at) {
    pick(scene.causes[at].item, null, null, at);
  }

  function pickNext(test, skip) {
    const count = scene.items.length;
    for (let step = skip; step < count + skip; step++)
      if (test(scene.items[(item + step) % count])) return pick((item + step) % count, null, "Details") ?? true;
    return false;
  }

  function find(skip) {
    memory.query = search.value;
    const query = search.value.trim().replace(/^%/, "").toLowerCase();
    const exact = (each) => each.label.toLowerCase() === query || each.place.endsWith(`:${query}`);
    const partial = (each) => `${each.label} ${each.place}`.toLowerCase().includes(query);
    const found = !query || (!skip && pickNext(exact, 0)) || pickNext(partial, skip);
    search.setAttribute("aria-invalid", !found);
  }

  function searchKey(event) {
    if (event.key === "Enter") find(1);
    if (event.key === "Escape") board.focus();
  }

  function boardKey(event) {
    // Up and down follow the busiest edge; where there is none, and sideways, they go by position.
    const along = (edges, dy) => edges.find(([at]) => (scene.items[at].rank - scene.items[item].rank) * dy > 0)?.[0] ?? graph.neighbour(item, 0, dy);
    const usable = scene.colourings.filter((each) => each.usable || each === colouring);
    const action = {
      ArrowDown: () => pick(along(scene.items[item].next, 1)),
      ArrowUp: () => pick(along(scene.items[item].previous, -1)),
      ArrowLeft: () => pick(graph.neighbour(item, -1, 0)),
      ArrowRight: () => pick(graph.neighbour(item, 1, 0)),
      n: () => pickNext((each) => each.marked, 1),
      c: () => chooseColour(usable[(usable.indexOf(colouring) + 1) % usable.length]),
      f: graph.fit,
      "/": () => search.select() ?? search.focus(),
      "+": () => graph.zoomBy(1.3),
      "=": () => graph.zoomBy(1.3),
      "-": () => graph.zoomBy(1 / 1.3),
    }[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  }

  // Framing needs a size, which an element has only once it is shown.
  const sized = new ResizeObserver(() => {
    if (!board.clientWidth) return;
    sized.disconnect();
    if (!memory.camera.zoom) graph.frame(item);
    else if (fresh || memory.layout !== scene.layout) graph.follow(item, memory.layout !== scene.layout);
    else graph.apply();
    memory.layout = scene.layout;
    refresh();
  });
  sized.observe(board);
  recolour(colouring);
  upper.show(memory.upper);
  lower.show(memory.lower ?? (scene.source?.message ? scene.irTitle : null));
  return { root, pickLabel: (label) => pickNext((each) => each.label === label, 0) };
}
