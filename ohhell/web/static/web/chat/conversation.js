// The dialog with a table's messages, the ways to answer, and the people to mute, block or report.
import { get, me, send } from "../api.js";
import { h, refill } from "../dom.js";
import { gettext, locale } from "../i18n.js";
import { button, dialog, showError } from "../parts/controls.js";
import { labelledName } from "../words.js";
import { composer } from "./composer.js";
import { personRow } from "./people.js";

function sentAt(isoTime) {
  const at = new Date(isoTime);
  const isToday = at.toDateString() === new Date().toDateString();
  const day = isToday ? {} : { day: "numeric", month: "short" };
  return at.toLocaleString(locale(), { ...day, hour: "numeric", minute: "2-digit" });
}

function drawMessage({ player_id, text, created_at, ...sender }) {
  return h(
    "li",
    { class: { own: player_id === me()?.id } },
    h("small", h("bdi", labelledName(sender)), h("time", { datetime: created_at }, sentAt(created_at))),
    h("p", { dir: "auto" }, text),
  );
}

/** Opens the dialog. `refresh` fetches the chat's state again, and passes it to `update`. */
export function conversation(gameId, chat, refresh, signal) {
  const path = `games/${gameId}/`;
  const [earlier, list, status, people] = [h("div"), h("ol"), h("p.soft"), h(".stack.tight")];
  const log = h(
    ".messages",
    { role: "log", tabindex: 0, "aria-label": gettext("Messages") },
    earlier,
    list,
    status,
  );
  const drawn = new Map();
  let pagesWanted = 1;
  let hasJustSent = false;
  const writing = composer(gameId, chat, () => {
    hasJustSent = true;
    refresh().catch(showError);
  });
  const closed = h("p.soft", gettext("No more messages can be sent at this table."));
  const box = dialog(
    gettext("Messages"),
    log,
    writing,
    closed,
    h(
      "details",
      { ontoggle: () => people.scrollIntoView({ block: "nearest" }) },
      h("summary", gettext("Mute, block or report")),
      people,
    ),
  );

  const setMuted = async (muted) => {
    await send("PATCH", `${path}chat/`, { muted });
    await refresh();
  };
  const showEarlier = () => {
    pagesWanted++;
    return refresh();
  };

  function drawState(chat) {
    [writing.hidden, closed.hidden] = [!chat.open, chat.open];
    refill(people, [chat.people, chat.muted], () => [
      chat.people.map((person) => personRow(person, gameId, refresh)),
      button(
        "",
        chat.muted ? gettext("Unmute this table") : gettext("Mute this table"),
        () => setMuted(!chat.muted),
        { "data-key": "table" },
      ),
    ]);
  }

  /** Rows that stay are not drawn again, or a screen reader would read the whole log out. */
  function drawMessages(newestFirst) {
    const ids = new Set(newestFirst.map(({ id }) => id));
    for (const [id, row] of drawn) {
      if (ids.has(id)) continue;
      row.remove();
      drawn.delete(id);
    }
    let later = null;
    for (const message of newestFirst) {
      if (!drawn.has(message.id)) drawn.set(message.id, list.insertBefore(drawMessage(message), later));
      later = drawn.get(message.id);
    }
  }

  /** Returns the newest message that is shown. */
  async function update(chat) {
    drawState(chat);
    const messages = [];
    let next = `${path}messages/`;
    for (let pages = 0; next && pages < pagesWanted; pages++) {
      const page = await get(next, signal);
      messages.push(...page.results);
      next = page.next;
    }
    const fromTheEnd = log.scrollHeight - log.scrollTop;
    const staysAtTheEnd = hasJustSent || fromTheEnd - log.clientHeight < 40;
    const growsAtTheTop = messages.length > 0 && !drawn.has(messages.at(-1).id);
    hasJustSent = false;
    drawMessages(messages);
    refill(earlier, Boolean(next), () => next && button(".quiet", gettext("Show earlier"), showEarlier));
    if (chat.muted) status.textContent = gettext("You have muted this table, so you see only your own.");
    else status.textContent = messages.length ? "" : gettext("No messages yet.");
    if (staysAtTheEnd) log.scrollTop = log.scrollHeight;
    else if (growsAtTheTop) log.scrollTop = log.scrollHeight - fromTheEnd;
    return messages[0];
  }

  status.textContent = gettext("Loading…");
  drawState(chat);
  return { update, close: () => box.close(), isOpen: () => box.open && box.isConnected };
}
