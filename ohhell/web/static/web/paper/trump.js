// The trump of a paper round: what the rules plan, or the suit that the scorer saw turned up.
import { h } from "../dom.js";
import { gettext } from "../i18n.js";
import { SUITS, isSuit, suitChip, suitName } from "../parts/cards.js";
import { field, select } from "../parts/controls.js";

/** A turned suit is worth asking for only where it can change the score. */
const turnedSuitCounts = ({ trumps, double_trumps }) =>
  trumps.includes("turned") && double_trumps.some(isSuit);

export const asksForTrump = ({ rules, paper }) => paper.planned_trump === "turned" && turnedSuitCounts(rules);

/** With `onCorrect`, a suit that the scorer entered can be entered again. */
export function drawTrump(view, onCorrect) {
  const { trump, doubled } = view.round;
  const unknown =
    view.paper.planned_trump === "none" ? gettext("No trump") : gettext("Turn up a card for trump");
  return h(
    "p.row.paper-trump",
    h("b", trump ? gettext("Trump %(trump)s", { trump: suitChip(trump) }) : unknown),
    doubled && h("span.badge.gold", gettext("Counts double")),
    trump &&
      onCorrect &&
      asksForTrump(view) &&
      h("button.link", { onclick: onCorrect, "data-key": "trump" }, gettext("Correct the trump")),
  );
}

export function drawTrumpKeys(write) {
  const key = (trump) =>
    h(
      "button.number.suit-key",
      { "data-key": `key-${trump}`, onclick: () => write({ trump }) },
      suitChip(trump),
    );
  return [
    h("h2", gettext("Which suit was turned up?")),
    h("p.soft", gettext("It decides whether this round counts double.")),
    h(".numbers", SUITS.map(key)),
  ];
}

/** For correcting a scored round. */
export function trumpField({ rules }, row) {
  if (!turnedSuitCounts(rules)) return null;
  const choices = [["", gettext("none turned up")], ...SUITS.map((suit) => [suit, suitName(suit)])];
  return field(gettext("Trump"), select({ name: "trump" }, choices, row.trump ?? ""));
}
