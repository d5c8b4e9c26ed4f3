// A one-line offer that the player takes or puts away, once on a device.
import { h } from "../dom.js";
import { gettext } from "../i18n.js";
import { recall, remember } from "../stored.js";
import { button } from "./controls.js";

/** Null if the offer called `name` was put away. If `accept` fails, the offer stays. */
export function offer(name, question, yes, accept) {
  if (recall(`${name}-offer-dismissed`)) return null;
  const dismiss = () => {
    remember(`${name}-offer-dismissed`, true);
    element.remove();
  };
  const element = h(
    ".votes.open.offer",
    h(
      ".grows.line",
      h("p", question),
      button("", yes, () => accept().then(() => element.remove())),
    ),
    button(".quiet", "✕", dismiss, { "aria-label": gettext("Hide this notice") }),
  );
  return element;
}
