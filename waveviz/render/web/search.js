import { el, fill } from "./dom.js";

// What a query finds, the likeliest first: each match is an item, with a line and a pane if it has them.
function searchIn(scene) {
  const words = scene.items.map((item) =>
    [
      item.label,
      item.name,
      item.place,
      item.text,
      ...item.stack.map((frame) => scene.frames[frame].function),
    ]
      .join("\n")
      .toLowerCase(),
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

  return function matches(typed) {
    const query = typed.trim().toLowerCase();
    const label = query.replace(/^%/, "");
    const named = itemsWhere((at) => scene.items[at].label.toLowerCase() === label);
    // A column, as compilers print it after the line, is ignored.
    const [, file, number] = query.match(/^(?:line\s*|(.*?)\s*:\s*)?(\d+)(?::\d*)?$/) ?? [];
    if (number)
      return {
        line: number,
        found: [...onLine(file?.replaceAll("\\", "/"), Number(number)), ...named],
      };
    const partial = itemsWhere(
      (at) => words[at].includes(label) && scene.items[at].label.toLowerCase() !== label,
    );
    return {
      found: [
        ...named,
        ...partial.sort((a, b) => scene.items[b.item].ran - scene.items[a.item].ran),
      ],
    };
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
