// The links to the pages, and what happens anywhere on a page: drops, and leaving the viewer.

import { el } from "../render/web/dom.js";
import { addressWith, follow, redraw } from "./address.js";
import { mountOnce } from "./widgets.js";

export function mountFrame(component) {
  mountOnce(component, ({ pages, shown, following, lasting }, host) => {
    if (!host.firstChild) listen(host);
    host.dataset.page = shown;
    host.lasting = lasting;
    keepLasting(host);
    if (following) follow(following.to, following.link);
    const links = pages.map(([name, icon, usable]) => {
      const onclick = (event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
        event.preventDefault();
        if (name !== shown) follow({ page: name }, {});
      };
      const attributes = usable
        ? { onclick, "data-page": name }
        : { title: "Needs IR or a profile" };
      return el(
        "a",
        { ...attributes, "aria-current": name === shown && "page" },
        el("i", { "aria-hidden": "true" }, icon),
        name[0].toUpperCase() + name.slice(1),
      );
    });
    queueMicrotask(() => pointLinks(host));
    host.status ??= el("span", { role: "status" });
    return el("nav", {}, links, host.status);
  });
}

function keepLasting(host) {
  const url = addressWith(host.lasting);
  if (url.href !== addressWith({}).href) history.replaceState({}, "", url);
}

function pointLinks(host) {
  for (const link of host.querySelectorAll("a[data-page]"))
    link.href = addressWith({ new: null }, link.dataset.page);
}

function listen(host) {
  window.wavevizFrame?.abort();
  window.wavevizFrame = new AbortController();
  const { signal } = window.wavevizFrame;
  const on = (name, listener) => addEventListener(name, listener, { signal, capture: true });

  on("popstate", () => keepLasting(host));
  // Python needs the selection only for what one of its widgets is about to do.
  on("popstate", () => (window.wavevizAmended = false));
  for (const name of ["pointerdown", "focusin"])
    on(
      name,
      (event) =>
        window.wavevizAmended &&
        !event.composedPath().some((node) => node.matches?.(".viewer, nav, .links")) &&
        redraw(),
    );
  for (const name of ["amend", "popstate", "pointerover"]) on(name, () => pointLinks(host));

  // One drop at a time, so that each adds to the files of the one before.
  let queue = Promise.resolve();
  const enqueue = (files) => (queue = queue.then(() => send(files, host)));
  on("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
  on("drop", (event) => {
    const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
    if (!items.length) return;
    event.preventDefault();
    enqueue(
      Promise.all(
        items.map((item) => {
          const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
          return entry?.isDirectory ? filesUnder(entry) : { file, name: file.name };
        }),
      ),
    );
  });
  function takeChosen() {
    const input = document.querySelector(".drop input");
    if (!input?.files.length) return;
    enqueue([...input.files].map((file) => ({ file, name: file.name })));
    input.value = "";
  }
  on("change", takeChosen);
  // The sidebar can be on screen before this script has loaded.
  takeChosen();
}

async function filesUnder(entry) {
  if (entry.isFile)
    return {
      file: await new Promise((...ends) => entry.file(...ends)),
      name: entry.fullPath.slice(1),
    };
  const reader = entry.createReader();
  const found = [];
  const read = () => new Promise((...ends) => reader.readEntries(...ends));
  for (let batch = await read(); batch.length; batch = await read()) found.push(...batch);
  return Promise.all(found.map(filesUnder));
}

async function send(dropped, host) {
  const say = (text, tone = "") =>
    Object.assign(host.status, { textContent: text, className: tone });
  try {
    const files = (await dropped).flat(Infinity);
    if (!files.length) return say("That folder is empty.", "failed");
    say(`Reading ${files.length > 1 ? `${files.length} files` : files[0].name}…`);
    const body = new FormData();
    for (const { file, name } of files) body.append("file", file, name);
    body.append("page", host.dataset.page);
    const answer = await fetch(`/drop${location.search}`, { method: "POST", body });
    if (!answer.ok) throw new Error(await answer.text());
    follow(await answer.json(), {});
    say("");
  } catch (error) {
    say(`The files were not added: ${error.message}`, "failed");
  }
}
