// Panels for other pages. Each is an element that fills itself.
import { get, getAll } from "../api.js";
import { fill, h, refill } from "../dom.js";
import { gettext, ngettext } from "../i18n.js";
import { showError } from "../parts/controls.js";
import { follow } from "../stream.js";
import { labelledName } from "../words.js";
import { blockedRow, mutedRow } from "./people.js";

/** For the account page: the people whom the reader has blocked or muted. */
export function blockedPanel(signal) {
  const lists = h(".stack.tight");
  async function load() {
    const [blocked, muted] = await Promise.all([getAll("me/blocks/", signal), getAll("me/mutes/", signal)]);
    fill(
      lists,
      blocked.map((person) => blockedRow(person, load)),
      muted.map((person) => mutedRow(person, load)),
      !blocked.length &&
        !muted.length &&
        h("p.soft", gettext("Nobody. You can mute or block someone under Messages at a table.")),
    );
  }
  load().catch(showError);
  return h("section.panel.stack", h("h2", gettext("Blocked and muted")), lists);
}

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
