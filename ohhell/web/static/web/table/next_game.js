// One tap to the next game that waits for the player.
import { get } from "../api.js";
import { h, refill } from "../dom.js";
import { gettext } from "../i18n.js";
import { button, toast } from "../parts/controls.js";
import { mostUrgentFirst } from "../parts/countdown.js";
import { go } from "../router.js";
import { follow } from "../stream.js";

/** Returns `element`, which holds the button while another game waits, and `check`, which recounts. */
export function nextGame(view, signal) {
  const element = h(".next-game");
  async function load() {
    const { results } = await get("games/?my_turn=true&page_size=100", signal);
    const waiting = results.filter(({ id }) => id !== view.id).toSorted(mostUrgentFirst);
    const label = gettext("Next game (%(games)s)", { games: waiting.length });
    refill(element, waiting.length, () => waiting.length > 0 && button(".gold", label, goOn));
    return waiting;
  }
  // The list is read again, because the player may have moved on another device.
  async function goOn() {
    const [game] = await load();
    if (game) go(`/games/${game.id}/`);
    else toast(gettext("No other game waits for you."));
  }
  // Errors are ignored, because the table works without this button.
  const ignore = () => {};
  let timer;
  const reload = () => {
    clearTimeout(timer);
    timer = setTimeout(() => signal.aborted || document.hidden || load().catch(ignore), 200);
  };
  if (view.me) {
    const onNotice = ({ type, game_id }) => type === "your_turn" && game_id !== view.id && reload();
    follow("me/stream/", null, signal, onNotice, reload).finished.catch(ignore);
    document.addEventListener("visibilitychange", reload, { signal });
  }
  // No notice tells that a game has stopped waiting, as after a move in another tab.
  const check = () => element.hasChildNodes() && reload();
  addEventListener("focus", check, { signal });
  return { element, check };
}
