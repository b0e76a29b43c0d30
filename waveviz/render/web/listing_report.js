import { el, fill, sentence } from "./dom.js";
import { listingView } from "./listing.js";

const report = JSON.parse(document.getElementById("report").textContent);
const files = new Map(report.files.map((file) => [file.file, file]));
const holder = el("div");
const chooser = el(
  "select",
  { "aria-label": "File", onchange: () => go(chooser.value) },
  [...files.keys()].map((name) => el("option", { value: name }, name)),
);
const views = new Map();

function go(file, line = report.worst.find(([home]) => home === file)?.[1]) {
  if (!views.has(file))
    views.set(
      file,
      listingView(files.get(file), { worst: report.worst, has: (name) => files.has(name), go }),
    );
  const view = views.get(file);
  chooser.value = file;
  if (!view.root.isConnected) {
    const stepping = document.activeElement?.matches(".next");
    fill(holder, view.root);
    if (stepping) view.next.focus({ preventScroll: true });
  }
  view.show(line);
}

const [answer, ...findings] = report.findings;
fill(
  document.querySelector("main"),
  el("p.aside", {}, `waveviz · ${report.title}`),
  el("h1", {}, sentence(answer)),
  findings.map((finding) => el("p", {}, sentence(finding))),
  el("p.aside", {}, report.disclosure),
  files.size > 1 && chooser,
  holder,
  report.notes.map((note) => el("p.aside", {}, sentence(note))),
);
if (files.size) go(report.files[0].file, report.chosen ?? undefined);
