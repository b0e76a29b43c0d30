import { drawn, el, reveal, sentence, setMarked } from "./dom.js";

export function figureCell([text, bar, tone]) {
  const node = el(`td.figure.${tone || "plain"}`, {}, text);
  if (bar !== null) {
    node.classList.add("bar");
    node.style.setProperty("--share", `${Math.min(bar, 1) * 100}%`);
  }
  return node;
}

// A line of source, which calls `act`, if there is one, on a click or Enter.
export function codeRow(act, title, ...cells) {
  // Selecting text to copy it is no click.
  const onclick = () => getSelection().type !== "Range" && act();
  const active = {
    tabindex: "0",
    title,
    onclick,
    onkeydown: (event) => event.key === "Enter" && act(),
  };
  return el(act ? "tr.link" : "tr", act ? active : {}, cells);
}

// One source file, with figures beside each line. `worst` ranks [file, line, link] over all files.
// `go(file, line, link)` shows a line of any file that `has`; `open(link)`, if given, its block.
export function listingView({ file, problem, columns, rows }, { worst, has, go, open }) {
  const nodes = new Map();
  let rank = -1;

  function frame([name, home, line, key], at, link) {
    const text = `${name} ${home}:${line}`;
    return [
      at > 0 && " ← ",
      has(home)
        ? el("button", { onclick: () => go(home, line, { ...link, line: key }) }, text)
        : text,
    ];
  }

  function body({ number, code, gap, cells, link, cause }) {
    const act = link && open ? () => open(link) : cause && (() => go(file, number, link));
    const figures = cells ? cells.map(figureCell) : el("td.figure", { colspan: columns.length });
    const row = codeRow(
      act,
      open && "Show its block in the graph",
      figures,
      el("td.at", {}, number),
      drawn("td.text", code),
    );
    const note =
      cause &&
      el(
        "tr.why",
        {},
        el("td", { colspan: columns.length + 1 }),
        el(
          "td",
          {},
          el("p", {}, cause.finding),
          el("p.more-of", {}, cause.remedy),
          cause.stack.length > 1 &&
            el(
              "p.more-of.stack",
              {},
              "Inlined: ",
              cause.stack.map((each, at) => frame(each, at, link)),
            ),
        ),
      );
    const node = el("tbody", { "data-line": number }, row, note);
    node.classList.toggle("gap", gap);
    node.classList.toggle("open", Boolean(cause?.open));
    nodes.set(number, node);
    return node;
  }

  const heads = columns.map(({ title, help }) =>
    el("th.figure", { title: help, scope: "col" }, title),
  );
  const scroller = el(
    ".framed",
    {},
    el(
      "table",
      {},
      el("thead", {}, el("tr", {}, heads, el("th.at"), el("th", {}, file))),
      rows.map(body),
    ),
  );
  const step = (by) => go(...worst[Math.max(rank + by, 0)]);
  const back = el("button", { onclick: () => step(-1) }, "Previous");
  const next = el("button.next", { onclick: () => step(1) }, "Next worst line");
  const position = el("span", { role: "status" });
  const root = el(
    ".listing",
    {},
    el(".steps", {}, back, next, position, problem && el("span.problem", {}, sentence(problem))),
    scroller,
  );

  function show(line) {
    rank = worst.findIndex(([home, number]) => home === file && number === line);
    back.disabled = rank < 1;
    next.disabled = rank === worst.length - 1;
    position.textContent = rank < 0 ? "" : `${rank + 1} of ${worst.length}`;
    setMarked(scroller, "chosen", [nodes.get(line)]);
    reveal(scroller, nodes.get(line));
  }
  return { root, show, next };
}
