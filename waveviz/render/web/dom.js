// Text goes in through text nodes only, so names from users' files stay text.
export function el(spec, attributes = {}, ...children) {
  const [tag, ...classes] = spec.split(".");
  const node = document.createElement(tag || "div");
  node.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value || value === 0) node.setAttribute(name, value);
  }
  fill(node, children);
  return node;
}

export function fill(node, ...children) {
  const fragment = document.createDocumentFragment();
  for (const child of children.flat(Infinity)) if (child || child === 0) fragment.append(child);
  node.replaceChildren(fragment);
  return node;
}

// Our sentences write code between backticks. As in safe_text.py.
export const sentence = (text) =>
  text
    .split(/(?<![^ (])`([^`]+)`(?![^ .,;:)])/)
    .map((part, at) => (at % 2 ? el("code", {}, part) : part));

// Only for markup that waveviz drew and escaped itself.
export function drawn(spec, markup) {
  const node = el(spec);
  node.innerHTML = markup;
  return node;
}

export function setMarked(root, name, nodes) {
  for (const node of root.querySelectorAll(`.${name}`)) node.classList.remove(name);
  for (const node of nodes) node?.classList.add(name);
}

// Unlike scrollIntoView, this never scrolls the page.
export function reveal(scroller, node) {
  if (!node) return;
  const outer = scroller.getBoundingClientRect();
  const inner = node.getBoundingClientRect();
  const heading = scroller.querySelector("thead, tbody.file")?.offsetHeight ?? 0;
  if (inner.top >= outer.top + Math.max(heading, 26) && inner.bottom <= outer.bottom - 40) return;
  scroller.scrollTop +=
    inner.top - outer.top - Math.max((outer.height - inner.height) / 3, heading + 4);
}

export function tabbed(name, pages, onShow, onChoose) {
  const body = el(".page");
  const bar = el(".tabs", { role: "tablist" });
  const view = { root: el(`section.${name}`, {}, bar, body), body, current: null, show };
  function show(title) {
    const wanted = Object.hasOwn(pages, title) ? title : Object.keys(pages)[0];
    if (wanted === view.current) return;
    view.current = wanted;
    const tab = (each) =>
      el(
        "button",
        {
          role: "tab",
          "aria-selected": `${each === view.current}`,
          onclick: () => {
            show(each);
            onChoose();
          },
        },
        each,
      );
    fill(bar, Object.keys(pages).map(tab));
    fill(body, pages[view.current].root);
    body.scrollTop = 0;
    onShow(pages[view.current], body);
  }
  return view;
}

// A handle between two panels. It sets the share of its parent that the panel after it takes.
export function splitter(orientation, label, sizes, name) {
  const upright = orientation === "vertical";
  const handle = el(`.splitter.${orientation}`, {
    role: "separator",
    tabindex: "0",
    "aria-orientation": orientation,
    "aria-label": label,
  });
  function resize(at) {
    const outer = handle.parentElement.getBoundingClientRect();
    const share = upright ? (outer.right - at) / outer.width : (outer.bottom - at) / outer.height;
    sizes[name] = Math.min(Math.max(share, 0.15), 0.85);
    apply();
  }
  function apply() {
    handle.nextElementSibling.style.flex = sizes[name] ? `0 1 ${sizes[name] * 100}%` : "";
    handle.parentElement.classList.toggle("resized", Boolean(sizes[name]));
  }
  handle.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    handle.setPointerCapture(event.pointerId);
  });
  handle.addEventListener(
    "pointermove",
    (event) =>
      handle.hasPointerCapture(event.pointerId) && resize(upright ? event.clientX : event.clientY),
  );
  handle.addEventListener("dblclick", () => {
    delete sizes[name];
    apply();
  });
  handle.addEventListener("keydown", (event) => {
    const step = (upright ? { ArrowLeft: -30, ArrowRight: 30 } : { ArrowUp: -30, ArrowDown: 30 })[
      event.key
    ];
    if (!step) return;
    event.preventDefault();
    resize(handle.nextElementSibling.getBoundingClientRect()[upright ? "left" : "top"] + step);
  });
  queueMicrotask(apply);
  return handle;
}
