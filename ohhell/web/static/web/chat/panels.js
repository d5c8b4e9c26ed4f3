// The home page's panel of unread messages.
import { get } from "../api.js";
import { h, refill } from "../dom.js";
import { gettext, ngettext } from "../i18n.js";
import { follow } from "../stream.js";
import { labelledName } from "../words.js";

function drawTable([latest, ...earlier]) {
  const count = earlier.length + 1;
  return h(
    "li",
    h(
      "a.row",
      { href: `/games/${latest.game_id}/` },
      h("span.grows", h("b", labelledName(latest)), h("bdi", latest.text)),
      h("span.badge", ngettext("%(count)s new", "%(count)s new", count)),
    ),
  );
}

/** For the home page: the tables with unread messages. It is empty if there are none. */
export function unreadPanel(signal) {
  const element = h("div");
  const draw = ({ results }) =>
    refill(element, results, () => {
      const tables = [...Map.groupBy(results, (message) => message.game_id).values()];
      return (
        tables.length > 0 &&
        h("section.panel", h("h2", gettext("Unread messages")), h("ul.unread-tables", tables.map(drawTable)))
      );
    });
  // Errors are ignored, because the page is of use without this panel.
  const load = () => get("me/messages/unread/?page_size=200", signal).then(draw, () => {});
  const onNotice = ({ type }) => type === "message" && load();
  follow("me/stream/", null, signal, onNotice, load).finished.catch(() => {});
  return element;
}
