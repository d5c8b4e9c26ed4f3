// Draws the table: the round's number, trump and bids, and each seat with the card that it has played.
import { h } from "../dom.js";
import { points, signed } from "../formats.js";
import { gettext, ngettext, pgettext } from "../i18n.js";
import { bareName, botMark } from "../parts/bot_mark.js";
import { card, cardName, cardText, suitChip, suitIcon } from "../parts/cards.js";
import { countdown, isPaused } from "../parts/countdown.js";
import {
  bidBalance,
  firstLeadLabel,
  hasKnownEnd,
  labelledName,
  lowestCardLabel,
  roundLabel,
  shortName,
} from "../words.js";

export function roundFacts(round, view) {
  const { rules, hand_sizes } = view;
  const shown = round.trump_card ? cardText(round.trump_card) : round.trump && suitChip(round.trump);
  const reminders = [rules.lowest_rank !== "2" && lowestCardLabel(rules.lowest_rank), firstLeadLabel(rules)];
  return h(
    "ul.facts",
    h(
      "li",
      hasKnownEnd(view)
        ? gettext("Round %(round)s/%(rounds)s", { round: round.number, rounds: hand_sizes.length })
        : roundLabel(round.number),
      h("span.spare", " · ", ngettext("%(count)s card", "%(count)s cards", round.cards)),
    ),
    h("li.trump", shown ? gettext("Trump %(trump)s", { trump: shown }) : gettext("No trump")),
    h("li", bidBalance(round)),
    round.doubled && h("li.doubled", gettext("Counts double")),
    reminders.filter(Boolean).map((text) => h("li.reminder", text)),
  );
}

// The most letters that a name plate on a phone is sure to hold in one line.
const SHORT_NAME = 7;

export const seatName = (seat) =>
  h(
    "span.name",
    { title: labelledName(seat), class: { long: bareName(seat).length > SHORT_NAME } },
    (seat.bot || seat.bot_account) && botMark(seat),
    bareName(seat),
  );

export function tally({ bids, tricks_won, phase }, seat) {
  const [bid, won] = [bids[seat], tricks_won[seat]];
  if (bid === null) return h("span.tally.open", { role: "img", "aria-label": gettext("no bid") }, "–");
  if (phase === "bidding")
    return h("span.tally", pgettext("on a name plate, with room for 5 letters", "bid %(bid)s", { bid }));
  return h(
    "span.tally",
    {
      class: { exact: won === bid, over: won > bid },
      role: "img",
      "aria-label": gettext("%(won)s won of %(bid)s bid", { won, bid }),
    },
    gettext("%(won)s of %(bid)s", { won, bid }),
  );
}

/** The number is shown, and only a screen reader reads the word. */
function drawTotal(total) {
  const values = { points: points(total), unseen: (text) => h("span.unseen", text) };
  return h(
    "small.total",
    ngettext(
      "%(points)s<unseen> point</unseen>",
      "%(points)s<unseen> points</unseen>",
      Math.abs(total),
      values,
    ),
  );
}

function dealerMark() {
  const label = gettext("Dealer");
  return h(
    "span.dealer",
    { role: "img", "aria-label": label, title: label },
    pgettext("letter that marks the dealer", "D"),
  );
}

function cardLabel(seat, card, isPlayed) {
  const values = { name: shortName(seat), card: cardName(card) };
  return isPlayed
    ? gettext("%(name)s played the %(card)s", values)
    : gettext("%(name)s holds the %(card)s", values);
}

/** Where a seat sits, from -1 to 1 each way. The viewer is at the bottom, and play goes clockwise. */
function seatPosition(step, seats) {
  const angle = Math.PI / 2 + (2 * Math.PI * step) / seats;
  const [x, y] = [Math.cos(angle), Math.sin(angle)];
  // Lower cards lie on top, which keeps every card's upper corner in sight.
  return { "--x": x.toFixed(3), "--y": y.toFixed(3), "--layer": Math.round(60 + 50 * y + 5 * x) };
}

/**
 * `moment` holds what is shown only briefly: the card just played (`fresh`), the trick's `winner`, the
 * round's `scores`, and the last trick while the player looks at it again (`recalled`).
 */
export function drawSeats(view, moment) {
  const { round, seats } = view;
  const trick = moment.recalled?.cards ?? round.trick;
  const winner = moment.recalled?.winner ?? moment.winner;
  const beforePlay = !trick.length && !round.tricks_won.some(Boolean);
  const drawSeat = (_, step) => {
    const seat = seats[((view.me?.seat ?? 0) + step) % seats.length];
    const played = trick.find((each) => each.seat === seat.seat);
    const open = !moment.recalled && round.open_cards.find((each) => each.seat === seat.seat);
    const shown = (played || open)?.card;
    const classes = {
      fresh: played && shown === moment.fresh,
      winning: winner === seat.seat,
      unplayed: !played,
    };
    const score = !moment.recalled && moment.scores?.[seat.seat];
    const bid = round.bids[seat.seat];
    return h(
      "li.seat",
      {
        ...seatPosition(step, seats.length),
        class: { turn: round.turn === seat.seat, own: seat.seat === view.me?.seat },
      },
      h(
        ".plate",
        seatName(seat),
        h("span.line", tally(round, seat.seat), drawTotal(seat.total)),
        round.dealer === seat.seat && dealerMark(),
        round.turn === seat.seat && round.deadline && !isPaused(view)
          ? countdown(round.deadline)
          : seat.absent && h("small.away", pgettext("a player who has left", "away")),
      ),
      h(
        ".slot",
        shown &&
          card(shown, {
            class: classes,
            "aria-label": cardLabel(seat, shown, Boolean(played)),
          }),
        !shown && beforePlay && !round.blind && bid !== null && h("b.chip", { "aria-hidden": true }, bid),
        !shown && round.phase === "playing" && round.turn === seat.seat && !beforePlay && h("span.awaited"),
        typeof score === "number" &&
          h(
            "b.scored",
            { class: { made: round.bids[seat.seat] === round.tricks_won[seat.seat] } },
            signed(score),
          ),
      ),
    );
  };
  return [h("li.cloth", { "aria-hidden": true }, round.trump && suitIcon(round.trump)), seats.map(drawSeat)];
}
