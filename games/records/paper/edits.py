"""Changes to a sheet other than to its rounds: its players, adjustments, details and end."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date, time
from typing import Any, TypedDict

from games.codes import Code
from games.models import Status
from games.records.paper.progress import (
    add_rounds,
    at_the_table,
    clockwise_from,
    keep_open_ended_game_going,
    shrink_coming_hands,
)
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
)
from games.records.storage import status_of
from games.refusals import Conflict, Missing, Refusal
from games.rules import Rules
from games.rules.catalogue import OPTIONS
from games.sentences import Sentence, Term, gettext_noop
from games.tables import require_room_to_go_on
from players.models import Player

MAX_ADJUSTMENTS = 200


class Details(TypedDict, total=False):
    """What is said of a game as a whole."""

    rules: Mapping[str, Any]
    decks: int
    hand_sizes: Sequence[int]
    totals: list[int]
    first_dealer: int
    played_on: date | None
    start_time: time | None


def new_sheet(players: Sequence[Player], given: Details) -> Sheet:
    if "totals" in given and "hand_sizes" in given:
        raise totals_have_no_hand_sizes()
    details = given.copy()
    rules, decks = details.pop("rules", {}), details.pop("decks", 1)
    if "hand_sizes" in details and rules.get("middle_no_trump"):
        # The middle round is that of this list, so the rules need to know it.
        rules = {**rules, "hand_sizes": list(details["hand_sizes"])}
    sheet = Sheet(resolve_paper_rules(len(players), rules, decks), [], decks=decks)
    for player in players:
        _seat(sheet, player, "names")
    if "totals" not in details:
        details.setdefault("hand_sizes", sheet.rules.hand_sizes())
    elif "scoring" not in rules:
        sheet.rules = replace(sheet.rules, scoring=WRITTEN)
    change_details(sheet, details)
    return sheet


def totals_have_no_hand_sizes() -> Refusal:
    return Refusal(Code.INVALID, Sentence("A game of totals only has no hand sizes."), "hand_sizes")


def change_details(sheet: Sheet, given: Details) -> None:
    scored = sheet.rounds_scored()
    sheet.played_on = given.get("played_on", sheet.played_on)
    sheet.start_time = given.get("start_time", sheet.start_time)
    sheet.decks = given.get("decks", sheet.decks)
    sheet.first_dealer = given.get("first_dealer", sheet.first_dealer)
    require_seat(sheet, sheet.first_dealer, "first_dealer")
    if "first_dealer" in given and sheet.rounds:
        if scored:
            message = Sentence("Round 1 is scored. Set the dealer in the rounds themselves.")
            raise Refusal(Code.INVALID, message, "first_dealer")
        sheet.rounds[0].dealer = sheet.first_dealer
    if "rules" in given:
        _change_rules(sheet, given["rules"])
        if any(sheet.scores(number) is None for number in range(1, scored + 1)):
            message = Sentence(
                "That scoring cannot work out the rounds so far. Write their scores first."
            )
            raise Refusal(Code.SCORES_NEEDED, message, "rules")
    if "hand_sizes" in given:
        _change_hand_sizes(sheet, given["hand_sizes"])
    if "totals" in given:
        _change_totals(sheet, given["totals"])
    if sheet.ending == Ending.NONE:
        keep_open_ended_game_going(sheet)
    if "hand_sizes" in given or "decks" in given or "lowest_rank" in given.get("rules", {}):
        field = next(name for name in ("hand_sizes", "decks", "rules") if name in given)
        require_cards_for_every_round(sheet, field)


def require_cards_for_every_round(sheet: Sheet, field: str) -> None:
    for round in sheet.rounds:
        require_enough_cards(sheet, round.cards, sum(map(bool, round.entries)), field)
    for cards in sheet.hand_sizes[len(sheet.rounds) :]:
        require_enough_cards(sheet, cards, len(at_the_table(sheet)), field)


def _change_rules(sheet: Sheet, asked: Mapping[str, Any]) -> None:
    """The sheet has its own list of hand sizes, so the options that made that list stay."""
    fixed = {option.name: option for option in OPTIONS if option.sets_hand_sizes}
    if name := min(fixed.keys() & asked.keys(), default=None):
        message = Sentence(
            "%(field)s cannot change any more. Change %(other)s or the other options.",
            field=fixed[name].term,
            other=Term("hand_sizes", gettext_noop("Cards by round")),
        )
        raise Refusal(Code.INVALID, message, f"rules.{name}")
    old = sheet.rules.to_json()
    kept = {name: value for name, value in old.items() if name not in fixed}
    if "scoring" in asked:
        del kept["house_scoring"]
    rules = resolve_paper_rules(len(sheet.seats), {**kept, **asked}, sheet.decks)
    if rules.scoring != WRITTEN:
        _forget_computed_scores(sheet)
    sheet.rules = Rules.from_json(rules.to_json() | {name: old[name] for name in fixed})
    if "lowest_rank" in asked:
        sheet.rules = replace(sheet.rules, strip_deck=False)


def _forget_computed_scores(sheet: Sheet) -> None:
    """Drop each written score that equals what the old rules give, so the new rules set it."""
    for number, round in enumerate(sheet.rounds, 1):
        for entry in round.entries:
            if entry and entry.tricks is not None:
                unwritten = replace(entry, score=None)
                if entry.score == sheet.score_of(unwritten, number):
                    entry.score = None


def _change_hand_sizes(sheet: Sheet, sizes: Sequence[int]) -> None:
    written = [round.cards for round in sheet.rounds]
    if any(seat.total is not None for seat in sheet.seats):
        raise totals_have_no_hand_sizes()
    if list(sizes[: len(written)]) != written:
        message = Sentence(
            "The list must begin with the rounds so far, [%(hand_sizes)s]. "
            "Correct those one by one.",
            hand_sizes=written,
        )
        raise Refusal(Code.INVALID, message, "hand_sizes")
    sheet.hand_sizes = list(sizes)


def totals_follow_from_rounds() -> Refusal:
    message = Sentence(
        "These totals follow from the rounds. Correct a round, or add an adjustment."
    )
    return Refusal(Code.INVALID, message, "totals")


def _change_totals(sheet: Sheet, totals: list[int]) -> None:
    if sheet.hand_sizes:
        raise totals_follow_from_rounds()
    if len(totals) != len(sheet.seats):
        message = Sentence("Give %(seats)s totals, one for each seat.", seats=len(sheet.seats))
        raise Refusal(Code.INVALID, message, "totals")
    for seat, total in zip(sheet.seats, totals, strict=True):
        seat.total = total


def add_player(
    sheet: Sheet, player: Player, after_seat: int | None = None, total: int | None = None
) -> None:
    """A late joiner plays from the open round on, and sits to the left of `after_seat`."""
    if (total is None) != bool(sheet.hand_sizes):
        message = Sentence("Give a total in a game of totals only, and in no other.")
        raise Refusal(Code.INVALID, message, "total")
    if after_seat is not None:
        require_seat(sheet, after_seat, "after_seat")
    add_seat(sheet, player, after_seat)
    sheet.seats[-1].total = total
    _deal_again(sheet)


def add_seat(sheet: Sheet, player: Player, after_seat: int | None = None) -> None:
    """They have sat out the scored rounds, and play the open one."""
    if sheet.hand_sizes and (status := status_of(sheet)) != Status.PLAYING:
        message = Sentence("The game is over, so there is no round to join.", status=status)
        raise Conflict(Code.GAME_NOT_PLAYING, message)
    if len(sheet.seats) >= MAX_PLAYERS:
        message = Sentence("A sheet holds at most %(most)s players.", most=MAX_PLAYERS)
        raise Conflict(Code.TABLE_FULL, message)
    order, scored = sheet.clockwise, sheet.rounds_scored()
    order.insert(len(order) if after_seat is None else order.index(after_seat) + 1, len(order))
    _seat(sheet, player, "name")
    change_seating(sheet, order)
    for number, round in enumerate(sheet.rounds, 1):
        round.entries.append(Entry() if number > scored else None)


def change_seating(sheet: Sheet, clockwise: Sequence[int]) -> None:
    if sorted(clockwise) != list(range(len(sheet.seats))):
        message = Sentence("Give each of the %(seats)s seats once.", seats=len(sheet.seats))
        raise Refusal(Code.INVALID, message, "seating")
    sheet.seating = [] if list(clockwise) == sorted(clockwise) else list(clockwise)


def change_seat(
    sheet: Sheet, number: int, player: Player | None = None, absent: bool | None = None
) -> None:
    """Put another name on a column, or let its player leave or return."""
    seat = sheet.seats[number]
    if player is not None and player.id != seat.player_id:
        _require_not_seated(sheet, player, "name")
        seat.name, seat.player_id = player.name, player.id
    if absent is not None and absent != seat.away:
        seat.away = absent
        require_enough_players(sheet)
        _deal_again(sheet)


def require_enough_players(sheet: Sheet) -> None:
    if len(at_the_table(sheet)) < MIN_PLAYERS:
        message = Sentence("A game needs %(least)s players. Finish it instead.", least=MIN_PLAYERS)
        raise Conflict(Code.TOO_FEW_PLAYERS, message)


def add_adjustment(sheet: Sheet, adjustment: Adjustment) -> None:
    require_seat(sheet, adjustment.seat, "seat")
    round = adjustment.round
    if round is not None and round > min(sheet.rounds_scored() + 1, len(sheet.hand_sizes)):
        message = Sentence("The game has not reached round %(round)s.", round=round)
        raise Refusal(Code.INVALID, message, "round")
    if len(sheet.adjustments) >= MAX_ADJUSTMENTS:
        message = Sentence("A game holds %(most)s adjustments.", most=MAX_ADJUSTMENTS)
        raise Conflict(Code.TOO_MANY_ADJUSTMENTS, message)
    sheet.adjustments.append(adjustment)


def remove_adjustment(sheet: Sheet, index: int) -> None:
    if index >= len(sheet.adjustments):
        raise Missing(Sentence("This game has no such adjustment."))
    del sheet.adjustments[index]


def stop(sheet: Sheet) -> None:
    """End before the last round. A round that is not scored counts for nothing."""
    scored = sheet.rounds_scored()
    if scored < len(sheet.hand_sizes):
        if not scored:
            message = Sentence("No round has been scored. Cancel the game instead.")
            raise Conflict(Code.NOTHING_SCORED, message)
        sheet.ending = Ending.STOPPED


def go_on(sheet: Sheet) -> None:
    """Play more rounds than were planned. A game that was stopped early resumes instead."""
    if not sheet.hand_sizes:
        raise totals_have_no_hand_sizes()
    if sheet.ending == Ending.STOPPED:
        sheet.ending = Ending.NONE
    else:
        require_room_to_go_on(len(sheet.hand_sizes))
        add_rounds(sheet)


def cancel(sheet: Sheet) -> None:
    sheet.ending = Ending.CANCELLED


def _seat(sheet: Sheet, player: Player, field: str) -> None:
    _require_not_seated(sheet, player, field)
    sheet.seats.append(SheetSeat(player.name, player_id=player.id))


def _require_not_seated(sheet: Sheet, player: Player, field: str) -> None:
    if any(seat.player_id == player.id for seat in sheet.seats):
        message = Sentence(
            "%(name)s is on the sheet already. Tell namesakes apart with an initial.",
            name=player.name,
        )
        raise Refusal(Code.DUPLICATE_NAME, message, field)


def _deal_again(sheet: Sheet) -> None:
    """From the open round on, the cards are dealt to whoever is at the table now."""
    sheet.rules = sheet.rules_for(len(at_the_table(sheet)))
    if sheet.rounds_scored() < len(sheet.rounds):
        _reseat_open_round(sheet)
    shrink_coming_hands(sheet)


def _reseat_open_round(sheet: Sheet) -> None:
    round = sheet.rounds[-1]
    if any(
        entry and (entry.tricks, entry.made, entry.score) != (None,) * 3 for entry in round.entries
    ):
        message = Sentence("Finish scoring round %(round)s first.", round=len(sheet.rounds))
        raise Conflict(Code.ROUND_IN_PROGRESS, message)
    # The cards are dealt again, so the bids lapse.
    round.entries = [None if seat.away else Entry() for seat in sheet.seats]
    round.flags = []
    if round.dealer is not None and sheet.seats[round.dealer].away:
        round.dealer = clockwise_from(sheet, round.dealer)[0]
