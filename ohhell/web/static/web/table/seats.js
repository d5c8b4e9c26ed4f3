// The felt: the facts of the round, and each seat with the card that it has played.
import { h } from "../dom.js";
import { SUITS, card, cardName, cardText, suitIcon } from "../parts/cards.js";
import { countdown } from "../parts/countdown.js";
import { balance, count, points, signed } from "../words.js";

export function roundFacts(round, rounds) {
  const shown = round.trump_card ? cardText(round.trump_card) : round.trump && suitIcon(round.trump, SUITS[round.trump]);
  return h(
    "ul.facts",
    h("li", `Round ${round.number}/${rounds}`, h("span.spare", ` · ${count(round.cards, "card")}`)),
    h("li.trump", shown ? ["Trump ", shown] : "No trump"),
    h("li", balance(round)),
  );
}

export function tally({ bids, tricks_won, phase }, seat) {
  const [bid, won] = [bids[seat], tricks_won[seat]];
  if (bid === null) return h("span.tally.open", "no bid");
  if (phase === "bidding") return h("span.tally", `bid ${bid}`);
  return h("span.tally", { class: { exact: won === bid, over: won > bid }, role: "img", "aria-label": `${won} won of ${bid} bid` }, `${won} of ${bid}`);
}

/** Where a seat sits, from -1 to 1 each way. The viewer is at the bottom, and play goes clockwise. */
function place(step, seats) {
  const angle = Math.PI / 2 + (2 * Math.PI * step) / seats;
  return { "--x": Math.cos(angle).toFixed(3), "--y": Math.sin(angle).toFixed(3) };
}

/** `moment` is what has just happened: { fresh, winner, scores, recalled }. */
export function drawSeats(view, moment) {
  const { round, seats } = view;
  const trick = moment.recalled?.cards ?? round.trick;
  const winner = moment.recalled?.winner ?? moment.winner;
  return seats.map((_, step) => {
    const seat = seats[((view.me?.seat ?? 0) + step) % seats.length];
    const played = trick.find((each) => each.seat === seat.seat);
    const open = !moment.recalled && round.open_cards.find((each) => each.seat === seat.seat);
    const shown = (played || open)?.card;
    const look = { fresh: played && shown === moment.fresh, winning: winner === seat.seat, unplayed: !played };
    const score = !moment.recalled && moment.scores?.[seat.seat];
    return h(
      "li.seat",
      { ...place(step, seats.length), class: { turn: round.turn === seat.seat, own: seat.seat === view.me?.seat } },
      h(
        ".plate",
        h("span.name", { title: seat.name }, seat.name),
        h("span.line", tally(round, seat.seat), h("small.total", points(seat.total), h("span.unseen", " points"))),
        round.dealer === seat.seat && h("span.dealer", { role: "img", "aria-label": "dealer", title: "Dealer" }, "D"),
        round.turn === seat.seat && round.deadline ? countdown(round.deadline) : seat.absent && h("small.away", "away"),
      ),
      h(
        ".slot",
        shown && card(shown, { class: look, "aria-label": `${seat.name} ${played ? "played" : "holds"} the ${cardName(shown)}` }),
        typeof score === "number" && h("b.scored", { class: { made: round.bids[seat.seat] === round.tricks_won[seat.seat] } }, signed(score)),
      ),
    );
  });
}
