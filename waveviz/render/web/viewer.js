import { drawn, el, fill, reveal, splitter, tabbed } from "./dom.js";
import { graphView } from "./graph.js";
import { causesPage, detailsPage, irPage, sourcePage, tablePage } from "./panels.js";
import { searchBox } from "./search.js";

const KEYS = [
  ["Arrows", "walk along the edges"],
  ["Enter", "open a fold"],
  ["Backspace", "leave it"],
  ["n", "next marked branch"],
  ["c", "next colouring"],
  ["f", "fit"],
  ["+ −", "zoom"],
  ["/", "search"],
  ["?", "show or hide these keys"],
];

// The grid of graphs, in a wide viewer and in a narrow one.
function arrange({ style }, panes) {
  const narrow = panes > 3 ? 2 : 1;
  style.setProperty("--columns", panes > 4 ? Math.ceil(panes / 2) : panes);
  style.setProperty("--narrow-columns", narrow);
  style.setProperty("--narrow-rows", Math.ceil(panes / narrow));
}

// `memory` outlives a redraw, and holds the zoom. `report` hears when the user changes the selection:
// its block, cause, line, pane, colouring and tabs. `unfold` asks for another layout, so only the app has it.
export function viewer(scene, memory, selection, report, unfold) {
  if (memory.subject !== scene.subject)
    Object.assign(memory, { subject: scene.subject, camera: {}, query: "" });
  memory.sizes ??= {};
  let item, cause, line, pane, colouring, chosenColour;

  const graph = graphView(scene, memory.camera, {
    onPick: (at, clicked) => {
      pane = clicked;
      pick(at, null, "Details");
    },
    onLeaveFolds: (count) => changeFolds(-count),
    onHover: (at, pane) =>
      `${scene.items[at].name}  ${scene.items[at].place}\n${colouring.name}: ${colouring.shades[pane][scene.items[at].blocks[pane]][1]}`,
  });

  const showPage = (page, body) => reveal(body, page.show(item, { cause, line, pane, colouring }));
  const upperPages = { Details: detailsPage(scene, pick, pickFrame) };
  if (scene.causes.length) upperPages.Causes = causesPage(scene, pickCause, pickFrame);
  upperPages.Blocks = tablePage(scene.table, pick);
  const lowerPages = scene.sources.length ? { Source: sourcePage(scene, pick) } : {};
  lowerPages[scene.irTitle] = irPage(scene, pick);
  const upper = tabbed("upper", upperPages, showPage, tell);
  const lower = tabbed("lower", lowerPages, showPage, tell);

  const legend = el(".legend");
  const colours = el(".colours", { role: "group", "aria-label": "Colour by" });
  const search = searchBox(scene, memory, found, () => board.focus());
  const button = (text, title, onclick) =>
    el("button", { title, "aria-label": title, onclick }, text);
  const keys = el(
    "dl.keys",
    {},
    KEYS.map(([key, effect]) => [el("dt", {}, key), el("dd", {}, effect)]),
  );
  // The graph takes the keyboard, so that the keys can be tried while they are listed.
  const help = button("?", "Show or hide the keys", () => {
    showKeys(keys.hidden);
    board.focus({ preventScroll: true });
  });
  showKeys(false);
  graph.root.addEventListener("pointerdown", () => showKeys(false));
  const tools = el(
    ".tools",
    {},
    button("−", "Zoom out", () => graph.zoomBy(1 / 1.3)),
    button("+", "Zoom in", () => graph.zoomBy(1.3)),
    button("Fit", "Fit the whole graph", graph.fit),
    button(
      "⇥",
      "Hide or show the side panels",
      () => (memory.wide = root.classList.toggle("wide")),
    ),
    help,
  );
  const hasCodeByPane = scene.sources.length > 1 || scene.ownCode.some(Boolean);
  const hasFolds = scene.panes.some(({ sheets }) => sheets.length > 1);
  const folding = el(
    ".folding",
    {},
    scene.unfolded && hasFolds && el("span", {}, "Too large to unfold at once"),
    unfold &&
      (scene.unfolded || hasFolds) &&
      el(
        "button",
        { onclick: () => unfold(!scene.unfolded) },
        scene.unfolded ? "Fold" : "Unfold all",
      ),
  );
  const board = el(
    ".board",
    {
      tabindex: "0",
      "aria-label": `Control-flow graph. ${KEYS.map((each) => each.join(": ")).join(" · ")}`,
      onkeydown: boardKey,
    },
    graph.root,
    folding,
    keys,
  );
  const root = el(
    ".viewer",
    {},
    drawn(".patterns", `<svg width="0" height="0">${scene.patterns}</svg>`),
    el(".main", {}, el(".toolbar", {}, colours, search), board, el(".footer", {}, legend, tools)),
    splitter("vertical", "Resize the side panels", memory.sizes, "side"),
    el(
      ".side",
      {},
      upper.root,
      splitter("horizontal", "Resize the code panel", memory.sizes, "lower"),
      lower.root,
    ),
  );
  root.classList.toggle("wide", memory.wide ?? scene.panes.length > 4);
  root.classList.toggle("several", scene.panes.length > 1);
  arrange(root, scene.panes.length);

  function showKeys(wanted) {
    keys.hidden = !wanted;
    help.setAttribute("aria-expanded", wanted);
  }

  function recolour(chosen) {
    colouring = chosen;
    graph.recolour(colouring);
    fill(
      legend,
      colouring.legend.map((piece) => drawn("span", piece)),
    );
    fill(
      colours,
      scene.colourings.map((each) =>
        el(
          "button",
          {
            title: each.usable ? each.help : `Not measured here. ${each.help}`,
            "aria-pressed": `${each === colouring}`,
            disabled: !each.usable && each !== colouring && "disabled",
            onclick: () => chooseColour(each),
          },
          each.name,
        ),
      ),
    );
  }

  function chooseColour(chosen) {
    chosenColour = chosen.key;
    recolour(chosen);
    refresh();
    tell();
  }

  function keepPaneWithItem() {
    pane = [pane, ...scene.panes.keys()].find((at) => scene.items[item].blocks[at] !== null);
  }

  function refresh() {
    keepPaneWithItem();
    graph.select(item);
    if (hasCodeByPane) graph.choosePane(pane);
    graph.mark("region", scene.causes[cause]?.region ?? []);
    showPage(upperPages[upper.current], upper.body);
    showPage(lowerPages[lower.current], lower.body);
  }

  function tell() {
    const { run, labels } = scene.panes[pane];
    report({
      block: labels?.[item] ?? scene.items[item].label,
      cause: scene.causes[cause]?.key ?? null,
      line,
      pane: run ?? (pane || null),
      colour: chosenColour,
      upper: upper.current,
      lower: lower.current,
    });
  }

  // With no block named, the first cause or the scene's start. A pane that is named by its run
  // has labels and line numbers of its own.
  function select(wanted) {
    const ofRun = scene.panes.findIndex(({ run }) => run && run === wanted.pane);
    const labels = scene.panes[ofRun]?.labels ?? scene.items.map(({ label }) => label);
    const named = wanted.block ? labels.indexOf(wanted.block) : -1;
    const asked = scene.causes.findIndex(
      (each) => named < 0 || (each.item === named && each.key === wanted.cause),
    );
    cause = asked < 0 ? null : asked;
    item = named < 0 ? (scene.causes[cause]?.item ?? scene.start) : named;
    const fits = scene.lines.some(([key, , items]) => key === wanted.line && items.includes(item));
    line = fits ? wanted.line : scene.causes[cause]?.line;
    pane = ofRun < 0 ? Math.max(Object.keys(scene.panes).indexOf(wanted.pane), 0) : ofRun;
    keepPaneWithItem();
    chosenColour = wanted.colour;
    const usable = scene.colourings.find((each) => each.key === chosenColour && each.usable);
    const chosen = usable ?? scene.colourings.find((each) => each.key === scene.colour);
    if (chosen !== colouring) recolour(chosen);
    upper.show(wanted.upper ?? (cause === null ? null : "Causes"));
    lower.show(wanted.lower ?? (scene.sources[0]?.message ? scene.irTitle : null));
  }

  function showItem(folds) {
    graph.show(item, folds);
    refresh();
    if (memory.label !== scene.items[item].label) graph.follow(item);
    memory.label = scene.items[item].label;
  }

  function pick(at, atLine = null, page = null, ofCause = null) {
    [item, line, cause, memory.label] = [at, atLine, ofCause, null];
    if (page && upper.current === "Causes") upper.show(page);
    showItem();
    tell();
  }

  // Folds on the way stay shut.
  function walk(at) {
    [item, line, cause, memory.label] = [at, null, null, null];
    showItem(0);
    tell();
  }

  function pickCause(at) {
    pick(scene.causes[at].item, scene.causes[at].line, null, at);
  }

  function pickFrame(frame) {
    lower.show("Source");
    pick(item, frame.line, null, cause);
  }

  function pickNextMarked() {
    const marked = [...scene.items.keys()].filter((at) => scene.items[at].marked);
    if (marked.length) pick(marked.find((at) => at > item) ?? marked[0], null, "Details");
  }

  function found(match) {
    pane = match.pane ?? pane;
    if (match.inSource) lower.show("Source");
    pick(match.item ?? item, match.line, "Details");
    graph.follow(item, true);
  }

  function changeFolds(by) {
    graph.show(item, by);
    refresh();
    board.focus({ preventScroll: true });
  }

  function boardKey(event) {
    // Enter on a button is a click.
    if (event.key === "Enter" && event.target !== board) return;
    const usable = scene.colourings.filter((each) => each.usable || each === colouring);
    const action = {
      ArrowDown: () => walk(graph.along(item, 1)),
      ArrowUp: () => walk(graph.along(item, -1)),
      ArrowLeft: () => walk(graph.neighbour(item, -1, 0)),
      ArrowRight: () => walk(graph.neighbour(item, 1, 0)),
      Enter: () => changeFolds(1),
      Backspace: () => changeFolds(-1),
      n: pickNextMarked,
      c: () => chooseColour(usable[(usable.indexOf(colouring) + 1) % usable.length]),
      f: graph.fit,
      "+": () => graph.zoomBy(1.3),
      "=": () => graph.zoomBy(1.3),
      "-": () => graph.zoomBy(1 / 1.3),
      "?": () => showKeys(keys.hidden),
      Escape: !keys.hidden && (() => showKeys(false)),
    }[event.key.length > 1 ? event.key : event.key.toLowerCase()];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  }

  // Framing needs a size, which an element has only once it is shown.
  const sized = new ResizeObserver(() => {
    if (!board.clientWidth) return;
    sized.disconnect();
    showItem();
    // The page round the viewer settles its height a frame later.
    requestAnimationFrame(() => requestAnimationFrame(refresh));
  });
  sized.observe(board);
  select(selection);

  function reselect(wanted) {
    select(wanted);
    if (board.clientWidth) showItem();
  }
  return { root, select: reselect };
}
