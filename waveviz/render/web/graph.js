import { el, fill, setMarked } from "./dom.js";

const READABLE_ZOOM = 0.95;
const SMALLEST_READABLE_ZOOM = 0.8;
const CARD_HEIGHT = 60;
const CARD_MARGIN = 8;

// One or more graphs that pan and zoom together. The camera is a zoom and a centre point;
// a pane with another layout keeps an offset from it. A pane shows one sheet at a time: the whole
// function, or the inside of a fold.
export function graphView(scene, camera, { onPick, onLeaveFolds, onHover }) {
  const panes = scene.panes.map((data, at) => {
    const [stage, trail] = [el(".stage"), el(".trail")];
    const canvas = el(".canvas", {}, stage);
    const title =
      data.title &&
      el(
        "header",
        { title: `${data.title}\n${data.subtitle}` },
        el("b.pane-title", {}, data.shortTitle),
        el("span.pane-subtitle", {}, data.subtitle),
      );
    const pane = {
      ...data,
      at,
      stage,
      trail,
      canvas,
      root: el(".pane", {}, title, trail, canvas),
      offset: [0, 0],
      nodes: [],
      opened: [0],
    };
    listen(pane);
    return pane;
  });
  const root = el(
    ".graphs",
    {},
    panes.map((pane) => pane.root),
  );
  let colouring;

  function apply() {
    for (const { stage, offset } of panes)
      stage.style.transform = `scale(${camera.zoom}) translate(${-camera.x - offset[0]}px, ${-camera.y - offset[1]}px)`;
  }

  // The sheet and box of a block, after those of each fold round it.
  function pathTo(pane, item) {
    const path = [];
    for (
      let step = pane.homeOf[scene.items[item].blocks[pane.at]];
      step;
      step = pane.sheets[step[0]].parent
    )
      path.unshift(step);
    return path;
  }

  const boxOf = (pane, item) => pathTo(pane, item).find(([sheet]) => sheet === pane.sheet)?.[1];

  const paneShowing = (item) => panes.find((pane) => boxOf(pane, item) != null) ?? panes[0];

  function showSheet(pane, path) {
    const [sheet] = path.at(-1) ?? [pane.sheet ?? 0];
    if (sheet === pane.sheet) return;
    const { svg, width, height, centres } = pane.sheets[sheet];
    pane.stage.innerHTML = `<svg width="${width}" height="${height}">${svg}</svg>`;
    Object.assign(pane, {
      sheet,
      width,
      height,
      centres,
      opened: path.length ? path.map(([each]) => each) : [0],
      nodes: [...pane.stage.querySelectorAll(".node")],
    });
    fill(
      pane.trail,
      sheet > 0 &&
        path.map(([each], depth) =>
          each === sheet
            ? el("b", {}, pane.sheets[each].name)
            : [
                el(
                  "button",
                  { onclick: () => onLeaveFolds(path.length - 1 - depth) },
                  pane.sheets[each].name,
                ),
                "›",
              ],
        ),
    );
    paint(pane);
  }

  // Opens the folds round the item, or only `folds` more than are open. Below 0, it shuts some.
  function show(item, folds = Infinity) {
    for (const pane of panes) {
      const path = pathTo(pane, item);
      const open = path.filter(([sheet]) => pane.opened.includes(sheet)).length;
      showSheet(pane, path.slice(0, Math.max(open + folds, 1)));
    }
    const showing = [scene.layout, ...panes.map((pane) => pane.sheet)].join();
    if (camera.showing === showing) apply();
    else frame(item);
    camera.showing = showing;
  }

  const fitZoom = () =>
    Math.min(
      1.15,
      ...panes.flatMap((p) => [p.canvas.clientWidth / p.width, p.canvas.clientHeight / p.height]),
    );

  function fit() {
    Object.assign(camera, { zoom: fitZoom(), x: panes[0].width / 2, y: panes[0].height / 2 });
    for (const pane of panes) pane.offset = [pane.width / 2 - camera.x, pane.height / 2 - camera.y];
    apply();
  }

  // The whole sheet if that is readable; else as much as fits round the item.
  function frame(item) {
    fit();
    follow(item, true);
  }

  function follow(item, toRead) {
    const lead = panes.find((pane) => boxOf(pane, item) != null);
    if (!lead) return;
    const tooSmall = camera.zoom < (toRead ? SMALLEST_READABLE_ZOOM : 0.25);
    if (tooSmall) {
      const readable = panes.length > 2 ? SMALLEST_READABLE_ZOOM : READABLE_ZOOM;
      const card = lead.nodes[boxOf(lead, item)].getBBox().width + 2 * CARD_MARGIN;
      // In a narrow pane, a small card reads better than a part of one.
      camera.zoom = Math.min(readable, lead.canvas.clientWidth / card);
    }
    const [x, y] = lead.centres[boxOf(lead, item)];
    const halfWidth = lead.canvas.clientWidth / camera.zoom / 2;
    const halfHeight = lead.canvas.clientHeight / camera.zoom / 2;
    const hidden = (pane) => {
      const box = boxOf(pane, item);
      if (box == null) return false;
      const { width, height } = pane.nodes[box].getBBox();
      return (
        Math.abs(pane.centres[box][0] - camera.x - pane.offset[0]) > halfWidth - width / 2 ||
        Math.abs(pane.centres[box][1] - camera.y - pane.offset[1]) > halfHeight - height / 2
      );
    };
    if (tooSmall || panes.some(hidden)) {
      const within = (value, half, size) =>
        size < 2 * half ? size / 2 : Math.min(Math.max(value, half), size - half);
      // What a branch governs is below it.
      const lower = Math.max(halfHeight / 2 - CARD_HEIGHT, 0);
      Object.assign(camera, {
        x: within(x, halfWidth, lead.width),
        y: within(y + lower, halfHeight, lead.height),
      });
      for (const pane of panes) {
        const [ownX, ownY] = pane.centres[boxOf(pane, item)] ?? [x, y];
        pane.offset = [
          within(ownX, halfWidth, pane.width) - camera.x,
          within(ownY + lower, halfHeight, pane.height) - camera.y,
        ];
      }
    }
    apply();
  }

  function zoomBy(factor, dx = 0, dy = 0) {
    const zoom = Math.min(Math.max(camera.zoom * factor, Math.min(fitZoom() / 2, 0.2)), 3);
    camera.x += dx / camera.zoom - dx / zoom;
    camera.y += dy / camera.zoom - dy / zoom;
    camera.zoom = zoom;
    apply();
  }

  function listen(pane) {
    const { canvas } = pane;
    let drag = null;
    canvas.addEventListener("pointerdown", (event) => {
      if (event.button) return;
      // Capture retargets later events, so the node is noted now.
      drag = { x: event.clientX, y: event.clientY, travelled: 0, target: event.target };
      canvas.setPointerCapture(event.pointerId);
    });
    canvas.addEventListener("pointermove", (event) => {
      if (!drag) return;
      const [dx, dy] = [event.clientX - drag.x, event.clientY - drag.y];
      Object.assign(drag, {
        x: event.clientX,
        y: event.clientY,
        travelled: drag.travelled + Math.hypot(dx, dy),
      });
      camera.x -= dx / camera.zoom;
      camera.y -= dy / camera.zoom;
      apply();
    });
    canvas.addEventListener("pointercancel", () => (drag = null));
    canvas.addEventListener("pointerup", () => {
      const target = drag?.travelled < 5 && drag.target.closest("[data-jump], .node");
      drag = null;
      if (!target) return;
      const inside = pane.sheets.find(
        ({ parent }) => parent?.[0] === pane.sheet && `${parent[1]}` === target.dataset.box,
      );
      onPick(pane.itemOf[inside?.start ?? target.dataset.jump ?? target.dataset.block], pane.at);
    });
    canvas.addEventListener("pointerover", (event) => {
      const node = event.target.closest(".node");
      canvas.title = !node
        ? ""
        : node.matches(".fold")
          ? "Click to open, or press Enter"
          : onHover(pane.itemOf[node.dataset.block], pane.at);
    });
    canvas.addEventListener(
      "wheel",
      (event) => {
        event.preventDefault();
        const box = canvas.getBoundingClientRect();
        const step = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 0.01 : 0.0015);
        zoomBy(
          Math.exp(-step),
          event.clientX - box.left - box.width / 2,
          event.clientY - box.top - box.height / 2,
        );
      },
      { passive: false },
    );
  }

  function paint(pane) {
    for (const node of pane.nodes) {
      const { average, block } = node.dataset;
      const [style, text] = average
        ? [colouring.shadesFolds ? average : "plain"]
        : colouring.shades[pane.at][block];
      node.classList.replace(node.classList[1], style);
      if (!average) node.querySelector(".figure").textContent = text;
    }
  }

  function recolour(chosen) {
    colouring = chosen;
    panes.forEach(paint);
  }

  function mark(name, items) {
    for (const pane of panes)
      setMarked(
        pane.stage,
        name,
        items.map((item) => pane.nodes[boxOf(pane, item)]),
      );
  }

  function select(item) {
    mark("selected", [item]);
    for (const pane of panes) {
      const box = boxOf(pane, item);
      setMarked(
        pane.stage,
        "near",
        pane.stage.querySelectorAll(`[data-from="${box}"], [data-to="${box}"]`),
      );
    }
  }

  // The nearest block in a direction, for the arrow keys.
  function neighbour(item, dx, dy) {
    const pane = paneShowing(item);
    const [x, y] = pane.centres[boxOf(pane, item) ?? 0];
    let best = null;
    pane.centres.forEach(([otherX, otherY], box) => {
      const ahead = (otherX - x) * dx + (otherY - y) * dy;
      const cost = ahead + (dx ? 6 * Math.abs(otherY - y) : Math.abs(otherX - x) / 2);
      if (ahead > CARD_HEIGHT / 2 && (!best || cost < best.cost)) best = { cost, box };
    });
    return best ? pane.itemOf[pane.nodes[best.box].dataset.block] : item;
  }

  // The next card down or up along the busiest edges, which cross a shut fold in one step.
  // Where there is none, the nearest.
  function along(item, dy) {
    const pane = paneShowing(item);
    const box = boxOf(pane, item);
    const seen = new Set();
    for (const pending = [item]; pending.length; ) {
      const at = pending.pop();
      if (boxOf(pane, at) !== box) return at;
      if (seen.has(at)) continue;
      seen.add(at);
      const { next, previous, rank } = scene.items[at];
      for (const [to] of (dy > 0 ? next : previous).toReversed())
        if (boxOf(pane, to) === box || (scene.items[to].rank - rank) * dy > 0) pending.push(to);
    }
    return neighbour(item, 0, dy);
  }

  const choosePane = (at) => setMarked(root, "chosen", [panes[at].root]);
  return { root, choosePane, show, fit, follow, zoomBy, recolour, mark, select, neighbour, along };
}
