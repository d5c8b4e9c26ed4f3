// The trump of a paper round: what the rules plan, or the suit that the scorer saw turned up.
import { h } from "../dom.js";
import { gettext } from "../i18n.js";
import { SUITS, isSuit, suitChip } from "../parts/cards.js";

/** A turned suit is worth asking for only where it can change the score. */
export const asksForTrump = (rules, round) =>
  round.planned_trump === "turned" && rules.double_trumps.some(isSuit);

/** With `onCorrect`, a suit that the scorer entered can be entered again. */
export function drawTrump({ round, rules }, onCorrect) {
  const { trump, doubled } = round;
  const unknown = round.planned_trump === "none" ? gettext("No trump") : gettext("Turn up a card for trump");
  return h(
    "p.row.paper-trump",
    h("b", trump ? gettext("Trump %(trump)s", { trump: suitChip(trump) }) : unknown),
    doubled && h("span.badge.gold", gettext("Counts double")),
    trump &&
      onCorrect &&
      asksForTrump(rules, round) &&
      h("button.link", { onclick: onCorrect, "data-key": "trump" }, gettext("Correct the trump")),
  );
}

export function drawTrumpKeys(onAnswer, note) {
  const key = (trump) =>
    h(
      "button.number.suit-key",
      { "data-key": `key-${trump}`, onclick: () => onAnswer(trump) },
      suitChip(trump),
    );
  return [
    h("h2", gettext("Which suit was turned up?")),
    note || h("p.soft", gettext("It decides whether this round counts double.")),
    h(".numbers", SUITS.map(key)),
  ];
}
