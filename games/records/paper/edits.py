"""Changes to a sheet other than to its rounds: its players, adjustments, details and end."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from games.models import Status
from games.records.paper.progress import clockwise_from
from games.records.paper.round_edits import require_enough_cards, require_seat
from games.records.paper_rules import resolve_paper_rules
from games.records.sheet import (
    MAX_PLAYERS,
    MIN_PLAYERS,
    WRITTEN,
    Adjustment,
    Ending,
    Entry,
    Sheet,
    SheetSeat,
    entry_score,
)
from games.records.storage import status_of
from games.refusals import Conflict, Missing
from games.rules import RuleError
from players.models import Player

MAX_ADJUSTMENTS = 200


def new_sheet(
    players: Sequence[Player],
    *,
    rules: Mapping[str, Any],
    decks: int,
    hand_sizes: list[int] | None = None,
    totals: list[int] | None = None,
    **details: Any,
) -> Sheet:
    if totals is not None and hand_sizes is not None:
        raise RuleError("invalid", "A game of totals only has no hand sizes.", "hand_sizes")
    sheet = Sheet(resolve_paper_rules(len(players), rules, decks), [], decks=decks)
    for player in players:
        _seat(sheet, player, "names")
    if totals is None:
        details["hand_sizes"] = hand_sizes or sheet.rules.hand_sizes()
    else:
        details["totals"] = totals
        if "scoring" not in rules:
            sheet.rules = replace(sheet.rules, scoring=WRITTEN)
    change_details(sheet, **details)
    return sheet


def change_details(sheet: Sheet, **given: Any) -> None:
    scored = sheet.rounds_scored()
    for field in ("played_on", "start_time", "decks", "first_dealer"):
        setattr(sheet, field, given.get(field, getattr(sheet, field)))
    require_seat(sheet, sheet.first_dealer, "first_dealer")
    if "first_dealer" in given and sheet.rounds:
        if scored:
            message = "Round 1 is scored. Set the dealer in the rounds themselves."
            raise RuleError("invalid", message, "first_dealer")
        sheet.rounds[0].dealer = sheet.first_dealer
    if "rules" in given:
        _change_rules(sheet, given["rules"])
        if any(sheet.scores(number) is None for number in range(1, scored + 1)):
            message = "That scoring cannot work out the rounds so far. Write their scores first."
            raise RuleError("scores_needed", message, "rules")
    if "hand_sizes" in given:
        _change_hand_sizes(sheet, given["hand_sizes"])
    if "totals" in given:
        _change_totals(sheet, given["totals"])
    if given.keys() & {"decks", "hand_sizes"}:
        field = "hand_sizes" if "hand_sizes" in given else "decks"
        for round in sheet.rounds:
            require_enough_cards(sheet, round.cards, sum(map(bool, round.entries)), field)
        for cards in sheet.hand_sizes[len(sheet.rounds) :]:
            require_enough_cards(sheet, cards, len(_at_the_table(sheet)), field)


def _change_rules(sheet: Sheet, asked: Mapping[str, Any]) -> None:
    """The hand sizes are a list of their own by now, and stay as they are."""
    sizes = {"sequence", "min_cards", "max_cards", "repeat_turn", "preset"}
    if fixed := sizes & asked.keys():
        message = f"{min(fixed)} cannot change any more. Change hand_sizes or the other options."
        raise RuleError("invalid", message, f"rules.{min(fixed)}")
    old = sheet.rules.to_json()
    kept = {name: value for name, value in old.items() if name not in sizes}
    if "scoring" in asked:
        del kept["house_scoring"]
    rules = resolve_paper_rules(len(sheet.seats), {**kept, **asked}, sheet.decks)
    if rules.scoring != WRITTEN:
        _forget_computed_scores(sheet)
    sheet.rules = replace(rules, **{name: old[name] for name in sizes})


def _forget_computed_scores(sheet: Sheet) -> None:
    """A written score that only repeats what the old rules give is to follow the new ones."""
    for number, round in enumerate(sheet.rounds, 1):
        for entry in round.entries:
            if entry and entry.tricks is not None:
                unwritten = replace(entry, score=None)
                if entry.score == entry_score(sheet.rules, unwritten, round.cards, number):
                    entry.score = None


def _change_hand_sizes(sheet: Sheet, sizes: list[int | None]) -> None:
    written = [round.cards for round in sheet.rounds]
    if any(seat.total is not None for seat in sheet.seats):
        raise RuleError("invalid", "A game of totals only has no hand sizes.", "hand_sizes")
    if sizes[: len(written)] != written:
        message = (
            f"The list must begin with the rounds so far, {written}. Correct those one by one."
        )
        raise RuleError("invalid", message, "hand_sizes")
    sheet.hand_sizes = list(sizes)


def _change_totals(sheet: Sheet, totals: list[int]) -> None:
    if sheet.hand_sizes:
        message = "These totals follow from the rounds. Correct a round, or add an adjustment."
        raise RuleError("invalid", message, "totals")
    if len(totals) != len(sheet.seats):
        raise RuleError("invalid", f"Give {len(sheet.seats)} totals, one for each seat.", "totals")
    for seat, total in zip(sheet.seats, totals, strict=True):
        seat.total = total


def add_player(
    sheet: Sheet, player: Player, after_seat: int | None = None, total: int | None = None
) -> None:
    """A late joiner plays from the open round on, and sits to the left of `after_seat`."""
    if (total is None) != bool(sheet.hand_sizes):
        raise RuleError(
            "invalid", "Give a total in a game of totals only, and in no other.", "total"
        )
    if sheet.hand_sizes and status_of(sheet) != Status.PLAYING:
        raise Conflict("game_not_playing", "The game is over, so there is no round to join.")
    if len(sheet.seats) == MAX_PLAYERS:
        raise Conflict("table_full", f"A sheet holds at most {MAX_PLAYERS} players.")
    order = sheet.clockwise
    if after_seat is not None:
        require_seat(sheet, after_seat, "after_seat")
    order.insert(len(order) if after_seat is None else order.index(after_seat) + 1, len(order))
    sheet.seating = [] if order == sorted(order) else order
    _seat(sheet, player, "name")
    sheet.seats[-1].total = total
    for round in sheet.rounds:
        round.entries.append(None)
    _follow_the_table(sheet)


def change_seat(
    sheet: Sheet, number: int, player: Player | None = None, absent: bool | None = None
) -> None:
    """Put another name on a column, or let its player leave or return."""
    if number >= len(sheet.seats):
        raise Missing(f"This game's seats are numbered 0 to {len(sheet.seats) - 1}.")
    seat = sheet.seats[number]
    if player is not None and player.id != seat.player_id:
        _require_not_seated(sheet, player, "name")
        seat.name, seat.player_id = player.name, player.id
    if absent is not None and absent != seat.away:
        seat.away = absent
        if len(_at_the_table(sheet)) < MIN_PLAYERS:
            message = f"A game needs {MIN_PLAYERS} players. Finish it instead."
            raise Conflict("too_few_players", message)
        _follow_the_table(sheet)


def add_adjustment(
    sheet: Sheet, seat: int, points: int, reason: str, round: int | None = None
) -> None:
    require_seat(sheet, seat, "seat")
    if round is not None and round > min(sheet.rounds_scored() + 1, len(sheet.hand_sizes)):
        raise RuleError("invalid", f"The game has not reached round {round}.", "round")
    if len(sheet.adjustments) >= MAX_ADJUSTMENTS:
        raise Conflict("too_many_adjustments", f"A game holds {MAX_ADJUSTMENTS} adjustments.")
    sheet.adjustments.append(Adjustment(seat, points, reason, round))


def remove_adjustment(sheet: Sheet, index: int) -> None:
    if index >= len(sheet.adjustments):
        raise Missing("This game has no such adjustment.")
    del sheet.adjustments[index]


def stop(sheet: Sheet) -> None:
    """End before the last round. A round that is not scored counts for nothing."""
    scored = sheet.rounds_scored()
    if scored < len(sheet.hand_sizes):
        if not scored:
            raise Conflict("nothing_scored", "No round has been scored. Cancel the game instead.")
        sheet.ending = Ending.STOPPED


def cancel(sheet: Sheet) -> None:
    sheet.ending = Ending.CANCELLED


def _at_the_table(sheet: Sheet) -> list[int]:
    return clockwise_from(sheet, 0)


def _seat(sheet: Sheet, player: Player, field: str) -> None:
    _require_not_seated(sheet, player, field)
    sheet.seats.append(SheetSeat(player.name, player_id=player.id))


def _require_not_seated(sheet: Sheet, player: Player, field: str) -> None:
    if any(seat.player_id == player.id for seat in sheet.seats):
        message = f"{player.name} is on the sheet already. Tell namesakes apart with an initial."
        raise RuleError("duplicate_name", message, field)


def _follow_the_table(sheet: Sheet) -> None:
    """A round that is begun but not scored is played by whoever is at the table now."""
    if sheet.rounds_scored() == len(sheet.rounds):
        return
    round = sheet.rounds[-1]
    if any(
        entry and (entry.tricks, entry.made, entry.score) != (None,) * 3 for entry in round.entries
    ):
        raise Conflict("round_in_progress", f"Finish scoring round {len(sheet.rounds)} first.")
    # The cards are dealt again, so the bids lapse.
    round.entries = [None if seat.away else Entry() for seat in sheet.seats]
    round.flags = []
    if round.dealer is not None and sheet.seats[round.dealer].away:
        round.dealer = clockwise_from(sheet, round.dealer)[0]
