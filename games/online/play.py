"""The course of a locked game, from the first deal to the result, written as rows and events."""

import logging

from games.events.endings import finished_event
from games.events.log import timestamp
from games.events.types import (
    BidMade,
    CancelReason,
    CardPlayed,
    GameStarted,
    MoveOrigin,
    RoundStarted,
    TrickWon,
    TurnStarted,
)
from games.models import Bid, EventType, Game, MadeBy, PlayedCard, Round, Seat, Status, Trick
from games.online import auto_play, clocks, dealing
from games.online.current_round import RoundInPlay
from games.online.forfeits import mark_forfeits
from games.online.position import Position
from games.prepared import inserting, run_together, updating
from games.round_view import describe_cards, describe_choices, describe_deal, describe_last_trick
from games.rules import Move, Phase, RoundState, left_of, places, seat_view
from games.rules.options import MAX_ROUNDS

logger = logging.getLogger(__name__)


def start_game(position: Position) -> None:
    game = position.game
    game.status = Status.PLAYING
    game.started_at = now = position.log.now
    local = game.club.local(now) if game.club else now
    game.played_on, game.start_time = day, time = local.date(), local.time().replace(microsecond=0)
    started: GameStarted = {"type": EventType.GAME_STARTED}
    if game.club:
        started["played_on"], started["start_time"] = day.isoformat(), time.isoformat()
    position.log.add(started)
    _start_round(position, dealer=dealing.draw_dealer(len(position.seats)))
    logger.info("game=%s started", game.id)


def apply_move(position: Position, seat: int, move: Move, made_by: MadeBy) -> None:
    """Make one move, whoever chose it, and play on until somebody has a choice again."""
    current = position.round
    assert current is not None
    _record_move(position, current, seat, move, made_by)
    while (card := current.state.blind_card()) and current.state.turn is not None:
        _record_move(position, current, current.state.turn, card, MadeBy.SERVER)
    if current.state.phase is not Phase.OVER:
        _start_turn(position)
        return
    _finish_round(position, current)
    if position.game.round_number < len(position.game.hand_sizes):
        _start_round(position, dealer=left_of(current.state.deal.dealer, len(position.seats)))
    else:
        _finish_game(position)


def offer_turn(position: Position) -> None:
    """Start the clock and say who is to move. Also for a turn whose seat has changed hands."""
    assert position.round is not None
    game, state = position.game, position.round.state
    assert state.turn is not None
    game.turn, game.remind_at = state.turn, None
    seat = position.seats[state.turn]
    # A clock that is running is not restarted, or leaving and returning would gain time.
    if game.deadline is None:
        clocks.start_clock(game, seat, position.log.now)
    auto_play.schedule_card(position)
    game.alert_at = clocks.alert_time(game, seat, position.log.now)
    public = seat_view(state, None)
    started: TurnStarted = {
        "type": EventType.TURN_STARTED,
        "seat": seat.number,
        "phase": public.phase,
        "move_number": game.move_number,
        "hooked_bid": public.hooked_bid,
        "deadline": timestamp(game.deadline) if game.deadline else None,
        "legal_bids": list(public.legal_bids),
        "legal_cards": list(public.legal_cards),
    }
    if game.paused_until:
        started["paused_until"] = timestamp(game.paused_until)
    position.log.add(
        started,
        private={} if seat.bot else {seat.number: describe_choices(seat_view(state, seat.number))},
    )


def cancel_game(position: Position, reason: CancelReason) -> None:
    game = position.game
    # A club keeps a game that was broken off on its record, as a voided result.
    if reason == "voided" or (game.club_id and game.status == Status.PLAYING):
        game.voided = True
    _end(position, Status.CANCELLED)
    position.log.add({"type": EventType.GAME_CANCELLED, "reason": reason})


def set_round_count(position: Position, rounds: int, *, agreed: str | None) -> None:
    """Make the game last this many rounds in all."""
    position.game.hand_sizes = sizes = position.rules.hand_sizes_for(rounds)
    position.log.add({"type": EventType.ROUNDS_CHANGED, "hand_sizes": sizes, "agreed": agreed})


def _keep_open_ended_game_going(position: Position) -> None:
    """Add rounds as the last one begins, so the game ends only if the table then agrees to stop.

    If the bots play on with every person away, they stop at the end of the sequence.
    """
    planned = len(position.game.hand_sizes)
    is_last = position.game.round_number == planned < MAX_ROUNDS
    is_played_out = position.is_deserted and not position.game.wait_when_away
    if is_last and position.rules.open_ended and not is_played_out:
        set_round_count(position, position.rules.rounds_after_going_on(planned), agreed=None)


def _start_round(position: Position, dealer: int) -> None:
    game = position.game
    cards = game.hand_sizes[game.round_number]
    game.round_number += 1
    _keep_open_ended_game_going(position)
    deal = dealing.deal_for(game, position.rules, len(position.seats), dealer)
    state = RoundState.start(position.rules, game.round_number, deal)
    row = Round.objects.create(
        game=game,
        number=game.round_number,
        cards=cards,
        dealer=deal.dealer,
        trump=state.trump or "",
        trump_card=deal.trump_card or "",
        hands=deal.hands,
    )
    position.round = RoundInPlay(row.id, state)
    public = seat_view(state, None)
    views = {seat: seat_view(state, seat) for seat in range(state.seats)}
    started: RoundStarted = {
        "type": EventType.ROUND_STARTED,
        "round": public.number,
        "hand": [],
        **describe_deal(public),
    }
    position.log.add(
        started,
        private={
            seat: {"hand": list(view.hand), "open_cards": describe_cards(view.open_cards)}
            for seat, view in views.items()
        },
    )
    _start_turn(position)


def _start_turn(position: Position) -> None:
    _clear_turn(position.game)
    offer_turn(position)
    position.game.remind_at = clocks.reminder_time(position, position.log.now)


def _clear_turn(game: Game) -> None:
    game.deadline = game.deadline_set_at = game.started_clock = game.paused_until = None
    game.auto_at = game.alert_at = game.remind_at = None


def _record_move(
    position: Position, current: RoundInPlay, seat: int, move: Move, made_by: MadeBy
) -> None:
    game = position.game
    trick_number = len(current.state.tricks) + 1
    current.state = current.state.after(seat, move)
    origin: MoveOrigin = {"move_number": game.move_number, "made_by": made_by}
    game.move_number += 1
    if isinstance(move, int):
        position.unsaved.append(
            Bid(round_id=current.id, seat=position.seats[seat], value=move, **origin)
        )
        bid: BidMade = {"type": EventType.BID_MADE, "seat": seat, "bid": move, **origin}
        position.log.add(bid)
        return
    auto_play.set_next_card(position.seats[seat], "")
    where = {"round_id": current.id, "trick_number": trick_number, "seat_number": seat}
    position.unsaved.append(PlayedCard(card=move, **where, **origin))
    played: CardPlayed = {"type": EventType.CARD_PLAYED, "seat": seat, "card": move, **origin}
    position.log.add(played)
    if not current.state.trick:
        _finish_trick(position, current)


def _finish_trick(position: Position, current: RoundInPlay) -> None:
    state = current.state
    trick = state.tricks[-1]
    number = len(state.tricks)
    position.unsaved.append(
        Trick(round_id=current.id, number=number, leader=trick.leader, winner=trick.winner)
    )
    position.game.last_trick = described = describe_last_trick(state)
    won: TrickWon = {"type": EventType.TRICK_WON, **described}
    position.log.add(won)


def _finish_round(position: Position, current: RoundInPlay) -> None:
    run_together(*inserting(*position.unsaved))
    position.unsaved.clear()
    state = current.state
    scores, tricks_won = state.scores(), state.tricks_won
    bids = list(Bid.objects.filter(round=current.id).order_by("seat__number"))
    for seat, bid, won, score in zip(position.seats, bids, tricks_won, scores, strict=True):
        bid.tricks_won, bid.made, bid.score = won, won == bid.value, score
        seat.total += score
    run_together(
        *(updating(bid, ("tricks_won", "made", "score")) for bid in bids),
        *(updating(seat, ("total",)) for seat in position.seats),
        updating(Round(id=current.id, finished=True), ("finished",)),
    )
    position.log.add(
        {
            "type": EventType.ROUND_FINISHED,
            "round": state.number,
            "bids": [bid for bid in state.bids if bid is not None],
            "tricks_won": list(tricks_won),
            "scores": list(scores),
            "totals": [seat.total for seat in position.seats],
        }
    )


def _finish_game(position: Position) -> None:
    ranking = places([seat.total for seat in position.seats])
    for seat, place in zip(position.seats, ranking, strict=True):
        seat.place = place
    mark_forfeits(position)
    Seat.objects.bulk_update(position.seats, ["place", "forfeited", "earned_place"])
    _end(position, Status.FINISHED)
    position.log.add(finished_event(position))


def _end(position: Position, status: Status) -> None:
    game = position.game
    game.status, game.turn, game.ended_at = status, None, position.log.now
    game.lapses_at = None
    _clear_turn(game)
    position.round = None
    logger.info("game=%s %s", game.id, status)
