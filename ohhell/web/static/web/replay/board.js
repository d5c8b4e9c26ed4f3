// Draws a position of the replay: a row for each seat, with its open hand and the card that it played.
import { h } from "../dom.js";
import { ordinal, points, signed } from "../formats.js";
import { ngettext, pgettext } from "../i18n.js";
import { card, sorted } from "../parts/cards.js";
import { ownMark } from "../parts/scorecard.js";
import { roundFacts, seatName, tally } from "../table/seats.js";
import { placeOf } from "../words.js";

export function drawBoard(view, position, verdict) {
  const { round, next_move: next, scores } = position;
  const hasPlaces = scores && round.number === view.hand_sizes.length && !view.voided;
  const mark = (name) => ({
    class: { chosen: name === next.card, better: verdict?.mistake && name === verdict.best.card },
  });
  const drawHand = ({ seat }) =>
    h(
      ".open-hand",
      { "--cards": Math.max(1, round.cards) },
      sorted(position.hands[seat]).map((name) => card(name, mark(name))),
    );
  const drawScore = (seat) =>
    h(
      ".round-score",
      h(
        "b.scored",
        { class: { made: round.bids[seat.seat] === round.tricks_won[seat.seat] } },
        signed(scores[seat.seat]),
      ),
      hasPlaces && h("b.place", ordinal(placeOf(seat))),
    );
  const drawSeat = (seat) => {
    const played = round.trick.find((each) => each.seat === seat.seat);
    const [isOwn, total] = [seat.seat === view.me?.seat, position.totals[seat.seat]];
    const winning = scores && position.last_trick.winner === seat.seat;
    return h(
      "li",
      { class: { turn: seat.seat === next?.seat, own: isOwn } },
      h(
        ".plate",
        h("span.who", seatName(seat), isOwn && ownMark()),
        tally(round, seat.seat),
        h(
          "small",
          round.dealer === seat.seat && [pgettext("marks the dealer", "deals"), " · "],
          h(
            "span.total",
            ngettext("%(points)s point", "%(points)s points", Math.abs(total), { points: points(total) }),
          ),
        ),
      ),
      scores ? drawScore(seat) : drawHand(seat),
      h(".slot", played && card(played.card, { class: { winning } })),
    );
  };
  return [roundFacts(round, view), h("ol", view.seats.map(drawSeat))];
}
