// Shows an event at the table: applies it, announces it and redraws. `pacing.js` decides when.
import { gettext } from "../i18n.js";
import { cardName } from "../parts/cards.js";
import { speak, toast } from "../parts/controls.js";
import { narrate } from "./narration.js";
import { apply, isMyTurn } from "./state.js";
import { describeAgreement, describeAsking } from "./votes.js";

/** `news` is from `catch_up.js`. */
export function stageOf(table, news, draw) {
  const { view } = table;
  return {
    isOwn: (event) =>
      Boolean(view.me) && event.seat === view.me.seat && ["player", undefined].includes(event.made_by),
    skip(event) {
      apply(view, table.scored, event);
      news.noteEvent(event, { isSkipped: true });
    },
    prepare(event) {
      if (event.type !== "trick_won") return;
      table.moment = { winner: event.winner };
      draw();
    },
    show(event) {
      const chosen = view.me?.next_card;
      apply(view, table.scored, event);
      news.noteEvent(event);
      if (event.type === "turn_started" && chosen && !view.me.next_card)
        toast(gettext("You may not play the %(card)s now.", { card: cardName(chosen) }));
      table.moment = { recalled: table.moment.recalled, fresh: event.card, scores: event.scores };
      // Whoever must move needs to see the trick that is on the table now.
      if (isMyTurn(view) || event.type === "round_started") delete table.moment.recalled;
      if (event.made_by === "timeout" && event.seat === view.me?.seat)
        toast(gettext("Your time ran out, so a bot moved for you."));
      if (
        event.type === "turn_started" &&
        isMyTurn(view) &&
        event.deadline &&
        document.querySelector("dialog")
      )
        toast(gettext("Your turn, and the clock is running."));
      const words = narrate(view, event);
      if (words) speak(words);
      draw();
    },
    showVote(event) {
      apply(view, table.scored, event);
      if (event.vote && event.seat !== view.me?.seat)
        speak(describeAsking([view.seats[event.seat]], event.vote));
      if (event.agreed) toast(describeAgreement(event, view));
      draw();
    },
  };
}
