// The pages beside the graph. Each has a root, and show(item), which returns what to scroll to.

import { drawn, el, fill, sentence, setMarked } from "./dom.js";
import { tableView } from "./table.js";

// A pane of another function or build has code of its own.
const withCode = (scene, at, pane) => ({
  ...scene.items[at],
  ...scene.ownCode[pane]?.[scene.items[at].blocks[pane]],
});

// An inline stack, innermost first. A click on a frame shows its line.
function stackList(scene, stack, line, pickFrame) {
  // Recursive templates repeat a frame.
  const frames = [...new Set(stack)].map((at) => scene.frames[at]);
  return (
    frames.length > 1 &&
    el(
      ".stack",
      { role: "group", "aria-label": "Inline stack" },
      frames.map((frame, at) =>
        el(
          frame.library ? "button.library" : "button",
          {
            title: frame.line,
            "aria-pressed": `${frame.line === line}`,
            onclick: () => pickFrame(frame),
          },
          el("span", {}, at > 0 && "inlined in ", el("code", {}, frame.function)),
          el("span", {}, frame.place),
        ),
      ),
    )
  );
}

export function detailsPage(scene, pick, pickFrame) {
  const root = el(".details");
  const jumps = (title, edges) =>
    edges.length > 0 &&
    el(
      ".jumps",
      {},
      el("span", {}, title),
      edges.map(([item, text]) =>
        el(
          "button",
          { onclick: () => pick(item) },
          el("code", {}, scene.items[item].name),
          text && ` ${text}`,
        ),
      ),
    );

  function figures(item) {
    const several = scene.panes.length > 1 || scene.columns.length > 1;
    const head =
      several &&
      el(
        "tr",
        {},
        el("th"),
        scene.columns.map((title) =>
          el(
            "th.number",
            { title },
            title.split(/(?<=[./_])/).map((word) => [word, el("wbr")]),
          ),
        ),
      );
    const rows = item.figures.map(([at, origin, ...values]) => {
      const { name, formula, help } = scene.figures[at];
      return el(
        "tr",
        { title: several ? `${formula}. ${help}` : help },
        el("th", {}, name),
        values.map((value) =>
          el(
            value === null ? "td.number.unknown" : value.length > 14 ? "td.long" : "td.number",
            {},
            value ?? "–",
          ),
        ),
        !several && el("td.origin", {}, el("i", {}, formula), origin && ` ${origin}`),
      );
    });
    return el("table", {}, head, rows);
  }

  function show(at, { pane, line }) {
    const item = withCode(scene, at, pane);
    const notes = item.notes.map(([tone, title, text]) =>
      el("p", {}, el(`span.tone.${tone}`, {}, title), " ", sentence(text)),
    );
    fill(
      root,
      el("h3", {}, el("code", { title: item.label }, item.name), el("span", {}, item.place)),
      stackList(scene, item.stack, line ?? item.line, pickFrame),
      scene.columns.length > 2 ? [figures(item), notes] : [notes, figures(item)],
      jumps("To", item.next),
      jumps("From", item.previous),
    );
    return root.firstChild;
  }
  return { root, show };
}

export function tablePage(table, pick) {
  const view = tableView(table, (link) => pick(link.item));
  return { root: view.root, show: (item) => view.choose((link) => link.item === item) };
}

export function causesPage(scene, pickCause, pickFrame) {
  const cards = scene.causes.map((cause, at) =>
    el(
      "button.cause",
      { onclick: () => pickCause(at) },
      el("h4", {}, el("span", {}, cause.title), el("b", {}, cause.share)),
      el(".share", { style: `--share: ${cause.bar * 100}%` }),
      el("p", {}, cause.finding),
      el("p.remedy", {}, cause.remedy),
    ),
  );
  const root = el(".causes", {}, cards);
  return {
    root,
    show(_, { cause, line }) {
      setMarked(root, "chosen", [cards[cause]]);
      root.querySelector(".stack")?.remove();
      cards[cause]?.after(stackList(scene, scene.causes[cause].stack, line, pickFrame) || "");
      return cards[cause];
    },
  };
}

const CHUNK_ROWS = 40;
const EAGER_CHUNKS = 10;

// A large function has thousands of lines, so a chunk gets its rows only when it comes into sight.
// Each entry's `draw` makes them at once, and those of the chunks on either side.
function inChunks(entries, rowOf) {
  const chunks = Array.from({ length: Math.ceil(entries.length / CHUNK_ROWS) }, (_, at) => {
    const own = entries.slice(at * CHUNK_ROWS, (at + 1) * CHUNK_ROWS);
    const root = el(".chunk", { style: `--rows: ${own.length}` });
    const draw = () => root.firstChild || root.append(...own.map(rowOf));
    for (const entry of own)
      entry.draw = () => {
        for (const near of [at - 1, at, at + 1]) chunks[near]?.draw();
      };
    if (at < EAGER_CHUNKS) draw();
    else
      new IntersectionObserver(
        (seen) => seen.some(({ isIntersecting }) => isIntersecting) && draw(),
      ).observe(root);
    return { root, draw };
  });
  return chunks.map(({ root }) => root);
}

export function sourcePage(scene, pick) {
  const root = el("div");
  const listings = [];
  function show(item, state) {
    const { pane } = state;
    listings[pane] ??= sourceListing(scene, pane, pick);
    const listing = listings[pane];
    if (root.firstChild !== listing.root) fill(root, listing.root);
    return listing.show(item, state);
  }
  return { root, show };
}

function sourceListing(scene, pane, pick) {
  const source = scene.sources[pane];
  const whose = scene.panes.length > 1 ? `, with the figures of ${scene.panes[pane].title}` : "";
  if (source.message) return { root: el("p.empty", {}, sentence(source.message)), show() {} };
  let current = null;
  let painted = null;
  const lines = [];
  const unlisted = el("p.problem");
  const files = new Map(
    source.files.map((file) => [
      file,
      el(
        "div",
        {},
        el(".file", {}, file.name + whose),
        file.problem && el("p.problem", {}, sentence(file.problem)),
        inChunks(
          file.lines.map((line) => (line ? lineOf(file, line) : {})),
          rowOf,
        ),
      ),
    ]),
  );
  let withLibraries = source.libraryLines;
  const libraries = el("button.libraries", {
    onclick: () => {
      withLibraries = true;
      listFiles();
    },
  });
  const root = el(".code.source", {}, unlisted, [...files.values()], libraries);

  // A library's file is listed on request, and while the chosen line is in it.
  function listFiles(chosen) {
    for (const [file, node] of files)
      node.hidden = file.library && !withLibraries && file !== chosen;
    const hidden = [...files.values()].filter((node) => node.hidden).length;
    libraries.hidden = !hidden;
    libraries.textContent = `Show ${hidden} library file${hidden > 1 ? "s" : ""}`;
  }

  function lineOf(file, [number, markup, blocks, mark, shades]) {
    const items = blocks.map((block) => scene.panes[pane].itemOf[block]);
    lines.push({ file, number, markup, mark, shades, items, key: `${file.name}:${number}` });
    return lines.at(-1);
  }

  function rowOf(line) {
    const { number, markup, mark, items, key } = line;
    if (!key) return el(".gap", {}, "⋯");
    // A line may hold several blocks; further clicks step through them.
    const onclick = () => pick(items[(items.indexOf(current) + 1) % items.length], key);
    const row = el(
      items.length ? ".line.link" : ".line",
      items.length ? { onclick } : {},
      el("span.gutter"),
      el("span.at", {}, number),
      el("span.sign", { title: mark[1] }, mark[0]),
      drawn("span.text", markup),
    );
    line.row = row;
    row.dataset.line = number;
    row.style.setProperty("--indent", Math.min(row.lastChild.textContent.search(/\S|$/), 16));
    row.classList.toggle("own", items.includes(current));
    if (painted) paint(line);
    return row;
  }

  function paint({ row, shades }) {
    const [style, text] = (scene.shadesLines && shades[painted.key]) || ["", ""];
    row.firstChild.className = `gutter ${style}`;
    row.firstChild.textContent = text;
  }

  function show(item, { colouring, line }) {
    current = item;
    if (painted !== colouring) {
      painted = colouring;
      lines.filter(({ row }) => row).forEach(paint);
    }
    const own = lines.filter(({ items }) => items.includes(item));
    const wanted = line ?? withCode(scene, item, pane).line;
    const anchor = wanted ? lines.find(({ key }) => key === wanted) : own[0];
    listFiles(anchor?.file);
    anchor?.draw();
    setMarked(
      root,
      "own",
      own.map(({ row }) => row),
    );
    setMarked(root, "chosen", [anchor?.row]);
    fill(unlisted, wanted && !anchor && `The source of ${wanted} is not at hand.`);
    return anchor?.row;
  }
  return { root, show };
}

const IR_TOKEN = /(, ![a-zA-Z].*$)|([%@](?:"[^"]*"|[-\w.$]+))|((?<=^\s*|= )[a-z]\w*)/g;

export function irPage(scene, pick) {
  const root = el(".code.ir");
  function instruction([text, line, change], item) {
    const parts = text
      .split(IR_TOKEN)
      .map(
        (part, at) => part && (at % 4 ? el(`span.${["", "c", "n", "k"][at % 4]}`, {}, part) : part),
      );
    const node = el(
      change ? `.line.${change}` : ".line",
      line ? { title: line, onclick: () => pick(item, line) } : {},
      el("span.at", {}, { added: "+", removed: "−" }[change] ?? line?.split(":").pop()),
      el("span.text", {}, parts),
    );
    if (line) node.classList.add("link");
    node.dataset.source = line ?? "";
    return node;
  }
  function show(at, { line, pane }) {
    const item = withCode(scene, at, pane);
    fill(
      root,
      !item.ir[0]?.[0].endsWith(":") && el(".file", {}, `${item.name}:`),
      item.ir.map((each) => instruction(each, at)),
    );
    const own = [...root.children].filter((node) => line && node.dataset.source === line);
    setMarked(root, "chosen", own);
    return own[0] ?? root.querySelector(".added, .removed") ?? root.firstChild;
  }
  return { root, show };
}
