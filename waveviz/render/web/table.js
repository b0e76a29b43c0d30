import { el, fill, sentence, setMarked } from "./dom.js";

const ROWS_AT_ONCE = 40;

// A name wraps between its parts if it can, and else between their words. No end of it is cut
// off, since any may be the one that tells it from its neighbour.
const wrappable = (name) =>
  name.split(/(?<=::)|(?=[<(])/).map((part) =>
    el(
      "span.part",
      {},
      part.split(/(?<=[a-z\d])(?=[A-Z])|(?<=[^\W_][_/])/).map((word) => [word, el("wbr")]),
    ),
  );

// A sortable table. Rows that have a link call onPick with it.
export function tableView(table, onPick) {
  const body = el("tbody");
  const more = el("button.more", { onclick: () => draw(shown + 10 * ROWS_AT_ONCE) });
  const heads = table.columns.map((column, at) =>
    el(
      `th.${column.kind}`,
      { title: column.help, scope: "col" },
      el("button", { onclick: () => sortBy(at) }, column.title),
    ),
  );
  const root = el(".table", {}, el("table", {}, el("thead", {}, el("tr", {}, heads)), body), more);
  let rows = table.rows;
  let shown = 0;
  let isChosen = () => false;

  function cell([value, text, bar, tone], at) {
    const kind = table.columns[at].kind;
    let plain = text;
    if (kind === "code") plain = el(".name", {}, wrappable(text));
    if (kind === "prose") plain = sentence(text);
    const node = el(
      `td.${kind}`,
      { title: kind === "code" && value },
      tone && bar === null ? el(`span.tone.${tone}`, {}, text) : plain,
    );
    if (bar !== null) {
      node.classList.add("bar", tone || "idle-share");
      node.style.setProperty("--share", `${Math.min(bar, 1) * 100}%`);
    }
    return node;
  }

  function line(row) {
    const pick = () => onPick(row.link);
    const active = {
      tabindex: "0",
      onclick: pick,
      onkeydown: (event) => event.key === "Enter" && pick(),
    };
    row.node ??= el(row.link ? "tr.link" : "tr", row.link ? active : {}, row.cells.map(cell));
    return row.node;
  }

  function draw(count) {
    shown = count;
    const chosen = rows.find((row) => row.link && isChosen(row.link));
    const visible = rows.slice(0, shown);
    if (chosen && !visible.includes(chosen)) visible.push(chosen);
    if (
      visible.length !== body.childElementCount ||
      visible.some((row, at) => row.node !== body.children[at])
    )
      fill(body, visible.map(line));
    setMarked(body, "chosen", [chosen?.node]);
    more.hidden = rows.length <= shown;
    more.textContent = `Show more of ${rows.length.toLocaleString("en")} rows`;
    return chosen?.node;
  }

  function sortBy(at) {
    const was = heads[at].getAttribute("aria-sort");
    const falling = was ? was === "ascending" : table.columns[at].kind === "number";
    for (const head of heads) head.removeAttribute("aria-sort");
    heads[at].setAttribute("aria-sort", falling ? "descending" : "ascending");
    // Unknown sorts last either way: it is not zero.
    rows = rows.toSorted(
      (
        {
          cells: {
            [at]: [a],
          },
        },
        {
          cells: {
            [at]: [b],
          },
        },
      ) =>
        a === null || b === null
          ? (a === null) - (b === null)
          : ((a > b) - (a < b)) * (falling ? -1 : 1),
    );
    draw(ROWS_AT_ONCE);
  }

  draw(ROWS_AT_ONCE);
  return {
    root,
    choose(test) {
      isChosen = test;
      return draw(shown);
    },
    filter(query) {
      const matches = (row) =>
        `${row.cells[0][1]} ${row.cells[0][0]} ${row.link?.function}`.toLowerCase().includes(query);
      rows = table.rows.filter(matches);
      draw(ROWS_AT_ONCE);
      return rows;
    },
  };
}
