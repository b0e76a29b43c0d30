import { el, fill, reveal } from "../render/web/dom.js";
import { tableView } from "../render/web/table.js";
import { follow } from "./address.js";

// Streamlit calls these again on every rerun. The first line of `data` identifies the rest, so
// an unchanged scene is neither parsed nor redrawn.
export function mountOnce({ data, parentElement }, draw) {
  const host = parentElement.querySelector(".host");
  const lineEnd = data.indexOf(10);
  const decoder = new TextDecoder();
  const id = decoder.decode(data.subarray(0, lineEnd));
  if (host.dataset.id === id) return;
  host.dataset.id = id;
  fill(host, draw(JSON.parse(decoder.decode(data.subarray(lineEnd + 1))), host));
}

export function mountTable(component) {
  mountOnce(component, ([table, { to, chosen, height, searchable, further }], host) => {
    const pick = (link) => (to ? follow(to, link) : component.setTriggerValue("picked", link));
    host.classList.toggle("links", Boolean(to));
    const view = tableView(table, pick);
    const frame = el(".framed", { style: `max-height: ${height}` }, view.root);
    const isChosen = (link) =>
      chosen && Object.entries(chosen).every(([key, value]) => link[key] === value);
    const scrolled = host.querySelector(".framed")?.scrollTop ?? 0;
    const query = host.querySelector("input")?.value ?? "";
    requestAnimationFrame(() => {
      frame.scrollTop = scrolled;
      reveal(frame, view.choose(isChosen));
    });
    if (!searchable) return el(table.columns.length > 2 ? "div" : ".picker", {}, frame);
    const lookFurther = () => pick({ [further[0]]: search.value.trim() });
    const offer = el("button.more", { onclick: lookFurther }, further?.[1]);
    function matches() {
      const rows = view.filter(search.value.trim().toLowerCase());
      offer.hidden = !further || !search.value.trim();
      return rows;
    }
    // `at` is more likely an inlined function than the middle of `scatter`.
    function enter() {
      const typed = search.value.trim().toLowerCase();
      const starts = ({ cells, link }) =>
        [cells[0][1], link.function, ...cells[0][1].split(/\W|_|(?=[A-Z])/)].some((word) =>
          word.toLowerCase().startsWith(typed),
        );
      const row = further ? matches().find(starts) : matches()[0];
      if (row) pick(row.link);
      else if (further) lookFurther();
    }
    const search = el("input", {
      type: "search",
      placeholder: searchable,
      "aria-label": searchable,
      value: query,
      oninput: matches,
      onkeydown: (event) => event.key === "Enter" && enter(),
    });
    frame.append(offer);
    matches();
    return el(".picker", {}, search, frame);
  });
}

// The viewer takes the height that the heading above it leaves.
export function fillWindow(host) {
  const main = document.querySelector("[data-testid=stMain]");
  const measure = () => {
    if (!host.isConnected) return watcher.disconnect();
    const above = host.getBoundingClientRect().top + main.scrollTop;
    host.style.setProperty("--viewer-height", `calc(100vh - ${Math.round(above) + 12}px)`);
  };
  const watcher = new ResizeObserver(() => requestAnimationFrame(measure));
  watcher.observe(main.firstElementChild);
  measure();
}

export function reportPainted({ parentElement, setStateValue }) {
  const host = parentElement.querySelector(".host");
  host.reported ??= requestAnimationFrame(() => setTimeout(() => setStateValue("painted", true)));
}
