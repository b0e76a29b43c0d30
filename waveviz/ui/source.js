import { listingView } from "../render/web/listing.js";
import { amend, follow, move } from "./address.js";
import { fillWindow, mountOnce } from "./widgets.js";

// Stepping within the file is no move, like a selection in the viewer. Another file is one.
export function mountListing(component) {
  mountOnce(component, ([{ listing, worst }, { row, to }], host) => {
    if (!host.firstChild) fillWindow(host);
    host.classList.add("links");
    function go(file, line, link) {
      if (file !== listing.file) return move({ ...to.changes, ...link });
      amend({ ...to.changes, ...link });
      view.show(line);
    }
    // Back returns to the line that was clicked.
    function open(link) {
      amend({ ...to.changes, ...link });
      follow(to, link);
    }
    const stepping = component.parentElement.activeElement?.matches(".next");
    const view = listingView(listing, { worst, has: () => true, go, open });
    requestAnimationFrame(() => {
      view.show(row);
      if (stepping) view.next.focus({ preventScroll: true });
    });
    return view.root;
  });
}
