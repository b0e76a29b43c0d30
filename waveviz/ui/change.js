import { diffView } from "../render/web/diff.js";
import { follow } from "./address.js";
import { mountOnce } from "./widgets.js";

export function mountDiff(component) {
  mountOnce(component, ([diff, to], host) => {
    host.classList.add("links");
    return diffView(diff, (link) => follow(to, link));
  });
}
