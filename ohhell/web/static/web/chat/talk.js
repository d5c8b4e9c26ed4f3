// A table's "Messages" button, with its unread count and a brief preview of each new message.
import { get, me, send } from "../api.js";
import { h, refill, svg } from "../dom.js";
import { gettext, ngettext } from "../i18n.js";
import { load as loadModule } from "../loading.js";
import { showError, speak, whileBusy } from "../parts/controls.js";
import { follow } from "../stream.js";
import { labelledName } from "../words.js";

const PREVIEW_MILLISECONDS = 5000;
const BUBBLE = "M5 4h14a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2h-8l-5 4v-4H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2z";

/** It lies over the site's header, so it covers no card, and taps go through it. */
function previewer(signal) {
  let [shown, timer] = [];
  const hide = () => shown?.remove();
  signal.addEventListener("abort", hide);
  const show = ({ text, ...sender }) => {
    const name = labelledName(sender);
    hide();
    clearTimeout(timer);
    shown = h("p.message-preview", { "aria-hidden": true }, h("b", name), h("bdi", text));
    document.body.append(shown);
    timer = setTimeout(hide, PREVIEW_MILLISECONDS);
    speak(gettext("%(name)s says: %(text)s", { name, text }));
  };
  return { show, hide };
}

/**
 * Make one for each page. Put its `button` on whichever screen is showing, and call `draw` after `view`
 * has changed. The button is hidden from a spectator, and when there is no other person.
 */
export function tableTalk(view, signal) {
  const path = `games/${view.id}/`;
  const onclick = () => whileBusy(button, open, showError);
  const button = h("button.button.talk", { type: "button", hidden: true, "data-key": "talk", onclick });
  const preview = previewer(signal);
  const previewed = new Set();
  let [chat, shown, seen, stream] = [];
  let [queued, running] = [null, Promise.resolve()];

  const isSeated = () => Boolean(view.me) && view.seats[view.me.seat].player_id === me()?.id;

  async function open() {
    const { conversation } = await loadModule("chat/conversation.js");
    if (signal.aborted || !chat) return;
    preview.hide();
    shown = conversation(view.id, chat, refresh, signal);
    refreshQuietly();
  }

  async function load() {
    if (signal.aborted || !isSeated()) return;
    try {
      chat = await get(`${path}chat/`, signal);
    } catch (error) {
      // A block can cost the reader their seat at a waiting public table.
      if (error.code !== "not_seated") throw error;
      shown?.close();
      chat = null;
      return drawButton();
    }
    if (shown?.isOpen()) {
      const newest = await shown.update(chat);
      if (chat.unread && newest && shown.isOpen() && !document.hidden)
        chat = await send("PATCH", `${path}chat/`, { read_up_to: newest.id }, { until: signal });
    }
    const latest = chat.latest_unread;
    if (latest && !previewed.has(latest.id) && !document.hidden && !shown?.isOpen()) {
      previewed.add(latest.id);
      preview.show(latest);
    }
    drawButton();
  }

  /** One load runs at a time, so that an older answer never replaces a newer one. */
  function refresh() {
    queued ??= running.then(() => ((queued = null), load()));
    running = queued.catch(() => {});
    return queued;
  }

  // Errors are ignored, because the game must go on without its messages.
  const refreshQuietly = () => refresh().catch(() => {});

  function drawButton() {
    const unread = chat?.unread ?? 0;
    button.hidden = !(isSeated() && chat?.people.length);
    button.ariaLabel = unread
      ? ngettext("Messages, %(count)s unread", "Messages, %(count)s unread", unread)
      : gettext("Messages");
    refill(button, [unread, chat?.muted], () => [
      svg(
        "svg",
        { viewBox: "0 0 24 24", "aria-hidden": true },
        svg("path", { d: chat?.muted ? `${BUBBLE}M2 22 22 1` : BUBBLE }),
      ),
      h("span.label", gettext("Messages")),
      unread > 0 && h("span.unread", unread > 99 ? "99+" : unread),
    ]);
  }

  function draw() {
    const people = view.seats.filter((seat) => seat.player_id).map((seat) => [seat.player_id, seat.name]);
    if (seen === JSON.stringify(people)) return;
    seen = JSON.stringify(people);
    drawButton();
    if (!isSeated()) return;
    refreshQuietly();
    if (stream || people.length < 2) return;
    const onNotice = ({ type, game_id }) => type === "message" && game_id === view.id && refreshQuietly();
    stream = follow("me/stream/", null, signal, onNotice, refreshQuietly);
    stream.finished.catch(() => {});
    // The messages may have been read on another device meanwhile.
    document.addEventListener("visibilitychange", () => document.hidden || refreshQuietly(), { signal });
  }

  draw();
  return { button, draw };
}
