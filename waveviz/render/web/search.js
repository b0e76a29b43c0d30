import { drawn, el, fill } from "./dom.js";

const plain = (text) => text.trim().replace(/\s+/g, " ").toLowerCase();

// A line's number is whole: `k.cu:2` is no part of `k.cu:20`.
function holds(text, query) {
  if (!/(?:^line |^:|\S:)\d+$/.test(query)) return text.includes(query);
  const [, ...afterEach] = text.split(query);
  return afterEach.some((rest) => !/^\d/.test(rest));
}

// The source panel's lines, each with its worst item if it has code.
function listedLines(scene) {
  return scene.panes.flatMap(({ itemOf }, pane) => {
    const source = pane === 0 || scene.ownCode[pane] ? scene.sources[pane] : null;
    return (source?.files ?? []).flatMap(({ name, lines }) =>
      lines.filter(Boolean).map(([number, markup, blocks]) => ({
        text: plain(drawn("span", markup).textContent),
        item: itemOf[blocks[0]],
        line: `${name}:${number}`,
        pane,
        inSource: true,
      })),
    );
  });
}

// What a query finds, the likeliest first: each match has an item, a line and pane, or both.
function searchIn(scene) {
  const words = scene.items.map((item) =>
    [
      item.label,
      item.name,
      item.place,
      item.text,
      ...item.stack.map((frame) => scene.frames[frame].function),
    ]
      .map((text) => plain(text ?? ""))
      .join("\n"),
  );
  const itemsWhere = (test) => [...scene.items.keys()].filter(test).map((item) => ({ item }));

  function onLine(file, number) {
    const isMeant = (key) =>
      `/${key.toLowerCase().replaceAll("\\", "/")}`.endsWith(
        file ? `/${file}:${number}` : `:${number}`,
      );
    return scene.lines
      .filter(([key]) => isMeant(key))
      .flatMap(([line, pane, items]) => items.map((item) => ({ item, line, pane })));
  }

  let listed;
  function withText(query) {
    listed ??= listedLines(scene);
    const lines = listed.filter(({ text }) => holds(text, query));
    const label = query.replace(/^%/, "");
    const onLines = new Set(lines.map(({ item }) => item));
    const blocks = itemsWhere((at) => holds(words[at], label) && !onLines.has(at));
    // What ran, then what did not, and last the lines that have no code.
    const rank = ({ item }) => (item === undefined ? 0 : 1 + scene.items[item].ran);
    return [...lines, ...blocks].sort((a, b) => rank(b) - rank(a));
  }

  return function matches(typed) {
    const query = plain(typed);
    const named = itemsWhere(
      (at) => scene.items[at].label.toLowerCase() === query.replace(/^%/, ""),
    );
    // A column, as compilers print it after the line, is ignored.
    const [, file, number] = query.match(/^(?:line\s*|(.*?)\s*:\s*)?(\d+)(?::\d*)?$/) ?? [];
    const placed = number ? onLine(file?.replaceAll("\\", "/"), Number(number)) : [];
    if (placed.length) return { found: [...placed, ...named] };
    const others = withText(query).filter(
      ({ item, line }) => line || !named.some((each) => each.item === item),
    );
    return { line: number, found: [...named, ...others] };
  };
}

// Typing goes to the first match, and Enter to the next.
export function searchBox(scene, memory, onFind, onLeave) {
  const matches = searchIn(scene);
  let position = 0;
  const status = el("span.found", { role: "status" });
  const name = "Find block or line";
  const input = el("input", {
    type: "search",
    placeholder: name,
    "aria-label": name,
    value: memory.query,
    oninput: () => find(0),
    onkeydown: key,
  });

  function find(wanted) {
    memory.query = input.value;
    const asked = Boolean(input.value.trim());
    const { found, line } = asked ? matches(input.value) : { found: [] };
    position = (wanted + found.length) % found.length || 0;
    input.setAttribute("aria-invalid", asked && !found.length);
    const nothing = line ? `No code of this function on line ${line}` : "Nothing matches";
    fill(status, asked && (found.length ? `${position + 1} of ${found.length}` : nothing));
    if (found.length) onFind(found[position]);
  }

  function key(event) {
    if (event.key === "Enter") find(position + (event.shiftKey ? -1 : 1));
    if (event.key === "Escape") onLeave();
  }

  function slash(event) {
    if (!input.isConnected) return document.removeEventListener("keydown", slash);
    if (
      event.key !== "/" ||
      event.ctrlKey ||
      event.metaKey ||
      event.composedPath()[0].matches("input, textarea")
    )
      return;
    event.preventDefault();
    input.focus();
    input.select();
  }
  document.addEventListener("keydown", slash);
  return el(".search", {}, status, input);
}
