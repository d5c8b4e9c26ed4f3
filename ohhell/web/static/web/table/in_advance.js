// Not keeping the table waiting: choosing the next card in advance, and having forced cards played.
import { get, me as player, send, setProfile } from "../api.js";
import { h } from "../dom.js";
import { gettext } from "../i18n.js";
import { cardText } from "../parts/cards.js";
import { field, showError, toast } from "../parts/controls.js";
import { offer } from "../parts/offer.js";
import { hasCompany, isLive, isMyTurn } from "./state.js";

export const setAutoPlay = async (auto_play) => setProfile(await send("PATCH", "me/", { auto_play }));

export const autoPlayField = (attributes) =>
  field(
    gettext("Play my only legal card for me"),
    h("input", { type: "checkbox", ...attributes }),
    gettext("In all your games, after a few seconds. To the others it looks like any move."),
  );

/** It saves at once, and shows the earlier choice again if that fails. */
export function autoPlaySwitch() {
  const onchange = ({ target }) =>
    setAutoPlay(target.checked).catch((error) => {
      target.checked = player().auto_play;
      showError(error);
    });
  return autoPlayField({ checked: player().auto_play, onchange });
}

export function autoPlayOffer() {
  const accept = async () => {
    await setAutoPlay(true);
    toast(gettext("Done. You can turn it off under Options."));
  };
  const question = gettext("Have your only legal card played for you?");
  return !player().auto_play && offer("auto-play", question, gettext("Yes"), accept);
}

/** Bots never keep anyone waiting, so alone with them a stray tap does nothing. */
export const mayChooseNext = (view) =>
  hasCompany(view) && !view.seats[view.me.seat].absent && !isMyTurn(view) && view.me.hand.length > 0;

/** Returns a function that marks a card at once, or with null none. The last choice is what counts. */
export function nextCardChooser(view, redraw, signal) {
  const path = `games/${view.id}/`;
  let unsent = null;
  let isSending = false;

  function mark(card) {
    view.me.next_card = card;
    if (view.round) redraw();
  }

  /** A choice makes no event, so one that was made on another device has to be asked for. */
  async function readAgain() {
    if (document.hidden || !view.round || !hasCompany(view)) return;
    const shown = view.me.next_card;
    const { me } = await get(path, signal);
    const isCurrent = !isSending && shown === view.me.next_card && `${me.hand}` === `${view.me.hand}`;
    if (isCurrent) mark(me.next_card);
  }
  const readQuietly = () => readAgain().catch(() => {});
  addEventListener("focus", readQuietly, { signal });
  document.addEventListener("visibilitychange", readQuietly, { signal });

  return async (card) => {
    mark(card);
    unsent = { move_number: view.move_number, card };
    if (isSending) return;
    isSending = true;
    try {
      // One at a time, so that an earlier choice cannot overtake a later one.
      for (let body; (body = unsent);) {
        unsent = null;
        await send("PUT", `${path}next-card/`, body, { until: signal });
      }
    } catch (error) {
      if (signal.aborted) return;
      mark(null);
      readQuietly();
      throw error.code === "stale_move" ? new Error(gettext("Too late: your card has been played.")) : error;
    } finally {
      isSending = false;
    }
  };
}

export function nextCardNote(view) {
  if (!mayChooseNext(view)) return null;
  if (view.me.next_card)
    return gettext("%(card)s is next, if it is legal. Tap it to undo.", {
      card: cardText(view.me.next_card),
    });
  return !isLive(view) && gettext("Tap a card to play it next.");
}
