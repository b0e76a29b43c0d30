import { drawn, el, reveal } from "./dom.js";
import { codeRow, figureCell } from "./listing.js";

// The diff of two runs' sources, with both runs' figures beside it. `open(link)` shows a line's graphs.
export function diffView({ columns, versions, legend, files }, open) {
  const MARKS = { "−": "gone", "+": "new", "↕": "moved" };

  function line({ numbers, mark, code, gap, cells, link, top: isTop, chosen }) {
    const figures = cells ? cells.map(figureCell) : el("td.figure", { colspan: columns.length });
    const row = codeRow(
      link && (() => open(link)),
      "Show it in the graphs",
      figures,
      numbers.map((number) => el("td.at", {}, number)),
      el("td.mark", {}, mark),
      drawn("td.text", code),
    );
    const node = el(`tbody.${MARKS[mark] ?? "same"}`, {}, row);
    node.classList.toggle("gap", gap);
    node.classList.toggle("top", Boolean(isTop));
    node.classList.toggle("chosen", Boolean(chosen));
    return node;
  }

  const heads = [
    columns.map(({ title, help }) => el("th.figure", { title: help, scope: "col" }, title)),
    ["base", "test"].map((role, at) =>
      el("th.at", { title: `Line in ${versions[at]}`, scope: "col" }, role),
    ),
  ];
  const file = ({ name, rows }) => [
    el(
      "tbody.file",
      {},
      el(
        "tr",
        {},
        heads.flat().map((head) => head.cloneNode(true)),
        el("th"),
        el("th", {}, name),
      ),
    ),
    rows.map(line),
  ];
  const scroller = el(".framed", {}, el("table", {}, files.map(file)));
  const about = el(
    ".steps",
    {},
    `Base: ${versions[0]}. Test: ${versions[1]}. ${legend} A click opens the graphs.`,
  );
  requestAnimationFrame(() =>
    reveal(scroller, scroller.querySelector(".chosen") ?? scroller.querySelector(".top")),
  );
  return el(".listing.diff", {}, about, scroller);
}
