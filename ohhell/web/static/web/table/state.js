// Applying an event to the game view and its scorecard. This needs no knowledge of the rules.

const seatOf = (view, event) => view.seats[event.seat];
const emptySeat = (view, event) =>
  Object.assign(seatOf(view, event), { name: null, player_id: null, bot_account: false, bot: null });
const setTotals = (view, totals) => view.seats.forEach((seat, at) => (seat.total = totals[at]));
const setChoices = (view, legal_bids = [], legal_cards = []) =>
  view.me && Object.assign(view.me, { legal_bids, legal_cards });

const dropNextCard = ({ me }, { seat }) => me?.seat === seat && (me.next_card = null);

function setDeadline(view, { deadline, paused_until = null }) {
  view.round.deadline = deadline;
  view.paused_until = paused_until;
}

function endTurn(view) {
  view.move_number++;
  view.paused_until = null;
  Object.assign(view.round, { turn: null, deadline: null, hooked_bid: null });
  setChoices(view);
}

const CHANGES = {
  player_joined: (view, event) =>
    Object.assign(seatOf(view, event), {
      name: event.name,
      player_id: event.player_id,
      bot_account: event.bot_account,
    }),
  bot_added: (view, event) => Object.assign(seatOf(view, event), { name: event.name, bot: event.bot }),
  player_left: emptySeat,
  bot_removed: emptySeat,
  host_changed: (view, event) => (view.host = event.seat),
  game_started: (view) => (view.status = "playing"),
  player_absent(view, event) {
    Object.assign(seatOf(view, event), { bot: event.bot, absent: true });
    dropNextCard(view, event);
  },
  player_returned: (view, event) => Object.assign(seatOf(view, event), { bot: null, absent: false }),
  game_suspended: (view, event) => (view.lapses_at = event.lapses_at),
  game_resumed: (view) => (view.lapses_at = null),
  deadline_extended: setDeadline,
  vote_cast: (view, { seat, vote }) => (view.votes[seat] = vote),
  rounds_changed(view, { hand_sizes, agreed }) {
    view.hand_sizes = hand_sizes;
    if (agreed) view.votes.fill(null);
  },
  round_started(view, { round, hand, cards, dealer, trump, trump_card, doubled, blind, open_cards }) {
    const fresh = {
      phase: "bidding",
      turn: null,
      bids: view.seats.map(() => null),
      tricks_won: view.seats.map(() => 0),
      trick: [],
    };
    view.round = { number: round, cards, dealer, trump, trump_card, doubled, blind, open_cards, ...fresh };
    if (view.me) view.me.hand = hand;
  },
  turn_started(view, event) {
    const { seat, phase, move_number, hooked_bid, legal_bids, legal_cards } = event;
    Object.assign(view.round, { turn: seat, phase, hooked_bid });
    setDeadline(view, event);
    if (legal_cards.length && !legal_cards.includes(view.me?.next_card)) dropNextCard(view, event);
    view.move_number = move_number;
    setChoices(view, legal_bids, legal_cards);
  },
  bid_made(view, { seat, bid }) {
    view.round.bids[seat] = bid;
    endTurn(view);
  },
  card_played(view, { seat, card }) {
    view.round.phase = "playing";
    view.round.trick.push({ seat, card });
    view.round.open_cards = view.round.open_cards.filter((each) => each.seat !== seat);
    if (view.me) view.me.hand = view.me.hand.filter((each) => each !== card);
    dropNextCard(view, { seat });
    endTurn(view);
  },
  trick_won(view, { round, cards, winner }) {
    view.last_trick = { round, cards, winner };
    view.round.trick = [];
    view.round.tricks_won[winner]++;
  },
  round_finished(view, { bids, tricks_won, scores, totals }, scored) {
    setTotals(view, totals);
    const cells = bids.map((bid, at) => ({
      bid,
      tricks: tricks_won[at],
      score: scores[at],
      total: totals[at],
    }));
    scored.push({ ...rowOf(view.round), cells, made: cells.map((cell) => cell.bid === cell.tricks) });
  },
  game_finished(view, { totals, places, forfeited = [], earned_places, voided = false }) {
    setTotals(view, totals);
    view.seats.forEach((seat, at) =>
      Object.assign(seat, {
        place: places[at],
        forfeited: forfeited.includes(at),
        earned_place: earned_places?.[at] ?? null,
      }),
    );
    Object.assign(view, { status: "finished", round: null, voided });
  },
  game_cancelled: (view, { reason, voided = false }) =>
    Object.assign(view, { status: "cancelled", round: null, voided, cancel_reason: reason }),
};

/** `scored` is the scorecard's finished rows. */
export function apply(view, scored, event) {
  CHANGES[event.type]?.(view, event, scored);
  view.last_event = event.seq;
}

function rowOf({ number, cards, doubled, bids }) {
  return {
    number,
    cards,
    doubled,
    flags: [],
    made: [],
    cells: bids.map((bid) => ({ bid, tricks: null, score: null, total: null })),
  };
}

export function scorecardOf(view, scored) {
  const open = view.round?.number > scored.length ? [rowOf(view.round)] : [];
  return { rounds: [...scored, ...open], adjustments: [] };
}

/** False while a bot holds the player's seat, although the view then still lists their legal moves. */
export const isMyTurn = ({ me, round, seats }) =>
  Boolean(me && round?.turn === me.seat && !seats[me.seat].absent);

/** Whether the viewer sits at a table with another person. */
export const hasCompany = ({ me, seats }) =>
  Boolean(me) && seats.some(({ seat, player_id }) => player_id && seat !== me.seat);

/** With a clock this long, people are not expected to be at the table together. */
export const SLOW_TURN_SECONDS = 3600;
export const isLive = ({ turn_seconds }) => Boolean(turn_seconds) && turn_seconds < SLOW_TURN_SECONDS;
export const isSlow = ({ turn_seconds }) => turn_seconds >= SLOW_TURN_SECONDS;
