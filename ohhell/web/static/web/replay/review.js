// Words for the replay's moves, and the review of the reader's own.
import { h } from "../dom.js";
import { tenths } from "../formats.js";
import { gettext, ngettext } from "../i18n.js";
import { cardText } from "../parts/cards.js";

// With fewer choices than this, an absence of mistakes says little.
const ENOUGH_TO_PRAISE = 10;

const moveText = (move) => (move.card ? cardText(move.card) : move.bid);

export function describeOwnMove({ card, bid }) {
  return card
    ? gettext("You played %(card)s", { card: cardText(card) })
    : gettext("You bid %(bid)s", { bid });
}

/** A move of the reader's seat that they did not make: a bot's, or the server's in a blind round. */
export function describeMoveMadeFor({ card, bid }) {
  return card
    ? gettext("%(card)s was played for you", { card: cardText(card) })
    : gettext("A bot bid %(bid)s for you", { bid });
}

export function describeMove({ card, bid }, name) {
  return card
    ? gettext("%(name)s played %(card)s", { name, card: cardText(card) })
    : gettext("%(name)s bid %(bid)s", { name, bid });
}

const betterMove = (move) => gettext("Better: %(move)s", { move: moveText(move) });

export function drawVerdict(verdict) {
  const choice = (each) =>
    h(
      "li",
      { class: { chosen: each.card === verdict.chosen.card && each.bid === verdict.chosen.bid } },
      h("b", moveText(each)),
      h("small", tenths(each.points)),
    );
  return [
    verdict.mistake
      ? h(
          "p.problem",
          gettext("This cost about %(loss)s points.", { loss: tenths(verdict.loss) }),
          " ",
          h("span.together", betterMove(verdict.best)),
        )
      : h("p", verdict.choices.length > 1 ? gettext("A sound choice.") : gettext("You had no choice.")),
    h("ul.options", { "aria-label": gettext("Expected points of each choice") }, verdict.choices.map(choice)),
  ];
}

function withoutMistakes({ judged }, seat) {
  if (seat.forfeited)
    return ngettext(
      "A bot made most of your moves. The %(count)s choice that you made was no clear mistake.",
      "A bot made most of your moves. Your own %(count)s choices had no clear mistake.",
      judged,
    );
  if (judged < ENOUGH_TO_PRAISE)
    return ngettext(
      "You had only %(count)s choice to make, and it was no clear mistake.",
      "You had only %(count)s choices to make, and none was a clear mistake.",
      judged,
    );
  return ngettext(
    "No clear mistakes in %(count)s choice. Well played.",
    "No clear mistakes in %(count)s choices. Well played.",
    judged,
  );
}

/** `seat` is the reader's. */
export function drawReview(review, seat, goTo) {
  if (review.status === "failed")
    return h("p.problem", gettext("The review failed. Open this page again to retry."));
  if (review.status !== "done")
    return [
      h("p", gettext("Going over your moves…")),
      h("progress", { max: 100, value: review.progress, "aria-label": gettext("Review") }),
    ];
  if (!review.moves.length)
    return h("p", gettext("You made no move in this game, so there is nothing to review."));
  if (!review.judged)
    return h(
      "p",
      gettext("None of the moves that you made had an alternative, so there is nothing to review."),
    );
  const line = (each) => {
    const text = h(
      "span.grows",
      h("b", describeOwnMove(each.chosen)),
      h(
        "small",
        gettext("Round %(round)s. Better: %(move)s", { round: each.round, move: moveText(each.best) }),
      ),
    );
    return h(
      "li",
      h("button", { onclick: () => goTo(each.move_number) }, text, h("span.badge.bad", tenths(-each.loss))),
    );
  };
  return [
    review.mistakes.length ? h("ul.games", review.mistakes.map(line)) : h("p", withoutMistakes(review, seat)),
    h("p.soft", gettext("Expected points lost, judged only by what you could see at the time.")),
  ];
}
