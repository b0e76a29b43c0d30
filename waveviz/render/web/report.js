import { diffView } from "./diff.js";
import { el, fill, sentence } from "./dom.js";
import { tableView } from "./table.js";
import { viewer } from "./viewer.js";

const report = JSON.parse(document.getElementById("report").textContent);
const scenes = new Map(report.scenes);
const memory = {};
const graphs = el("div");
const chooser = el(
  "select",
  { "aria-label": "Function", onchange: () => open({ function: chooser.value }) },
  report.scenes.map(([key, scene]) => el("option", { value: key }, scene.title)),
);
let { colour } = report.opening;

function open(link) {
  const scene = scenes.get(link.function);
  if (!scene) return;
  chooser.value = link.function;
  fill(
    graphs,
    viewer(
      { ...scene, subject: link.function },
      memory,
      { colour, ...link },
      (now) => (colour = now.colour),
    ).root,
  );
}

function jump(link) {
  open(link);
  graphs.querySelector(".board").focus({ preventScroll: true });
  chooser.scrollIntoView({ behavior: "smooth" });
}

function table(data) {
  for (const row of data.rows) if (!scenes.has(row.link?.function)) row.link = null;
  return [el("h2", {}, data.title), el(".framed", {}, tableView(data, jump).root)];
}

function diff(data) {
  for (const row of data.files.flatMap(({ rows }) => rows))
    if (!scenes.has(row.link?.function)) row.link = null;
  return [el("h2", {}, data.title), diffView(data, jump)];
}

const [answer, ...findings] = report.findings;
const charts = report.charts.map(({ layout }) => el(layout.meta?.wide ? ".wide" : "div"));
const graphPart = scenes.size > 0 && [chooser, graphs];
const tablePart = report.tables.map(table);
const chartPart = el(".charts", {}, charts);
fill(
  document.querySelector("main"),
  el("p.aside", {}, `waveviz · ${report.title}`),
  el("h1", {}, sentence(answer)),
  findings.map((finding) => el("p", {}, sentence(finding))),
  el("p.aside", {}, report.disclosure),
  report.graphsFirst
    ? [graphPart, tablePart, chartPart]
    : [chartPart, report.diffs.map(diff), tablePart, graphPart],
  report.notes.map((note) => el("p.aside", {}, sentence(note))),
);
open({ ...report.opening, function: report.scenes[0]?.[0] });
report.charts.forEach(async ({ data, layout }, at) => {
  const plot = await window.Plotly.newPlot(charts[at], data, layout, {
    displaylogo: false,
    responsive: true,
    modeBarButtonsToRemove: ["sendChartToCloud"],
  });
  plot.on("plotly_click", ({ points: [{ data, customdata = [] }] }) => {
    const keys = data.meta?.link ?? [];
    const link = Object.fromEntries(keys.map((key, at) => [key, customdata[at]]));
    if (scenes.has(link.function)) jump(link);
  });
});
