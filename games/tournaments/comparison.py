"""Two tables of a tournament side by side, round by round, with par and the whole field."""

from typing import Annotated, Any, TypedDict
from uuid import UUID

from django.db.models import Avg, Count, Max, Q

from games.codes import Code
from games.models import ENTRANT_SEAT, Bid, Entry, Tournament
from games.records.replay import MoveJSON, describe_move, moves_of
from games.refusals import Forbidden, Missing
from games.round_view import TrumpJSON
from games.rules import RoundState, Rules
from games.sentences import Sentence
from games.stored_rounds import finished_rounds
from games.tournaments.access import is_revealed
from games.tournaments.entries import lowest_score
from games.tournaments.standings import EntryStatus, results
from players.bot_label import BotAccountJSON
from players.models import Player


class ComparedTableJSON(TypedDict):
    game_id: Annotated[UUID, "It has a replay if its status is `finished`."]
    player_id: Annotated[UUID | None, "Null for par."]
    name: str | None
    bot_account: BotAccountJSON
    status: EntryStatus
    total: int | None


class RoundOutcomeJSON(TypedDict):
    bid: int
    tricks_won: int
    score: int


class PartingMoveJSON(MoveJSON):
    """A bid or a card."""


class PartingJSON(TypedDict):
    """The first move of a round that differs between the two tables."""

    move_number: Annotated[int, "The position before it, in both replays."]
    seat: Annotated[int, "The entrants', unless a bot reacted to an earlier round."]
    own: PartingMoveJSON
    other: PartingMoveJSON


class FieldRoundJSON(TypedDict):
    """Of the people with a result who finished this round."""

    entries: int
    made: Annotated[int, "How many made their bid."]
    average: float
    best: int


class ComparedRoundJSON(TypedDict):
    round: int
    cards: int
    trump: TrumpJSON
    first_move: Annotated[int, "The position in which it begins, in any table's replay."]
    least: Annotated[int, "What it scores for an unfinished entry that did not finish it."]
    own: Annotated[RoundOutcomeJSON | None, "Null where that table did not finish the round."]
    other: RoundOutcomeJSON | None
    par: RoundOutcomeJSON | None
    parted: Annotated[PartingJSON | None, "Null if the two played alike, or one did not play."]
    field: FieldRoundJSON | None


class ComparisonJSON(TypedDict):
    own: Annotated[ComparedTableJSON | None, "Null if the caller did not enter."]
    other: ComparedTableJSON
    par: ComparedTableJSON
    rounds: list[ComparedRoundJSON]


def compare(
    tournament: Tournament, viewer: Player | None, other_id: UUID | None = None
) -> ComparisonJSON:
    """The viewer's table beside that of the player `other_id`, or else par's."""
    if not is_revealed(tournament, viewer):
        message = Sentence("The deals are shown to entrants who finish, and once it has closed.")
        raise Forbidden(Code.DEALS_HIDDEN, message)
    entries = tournament.entries.select_related("game", "player")
    own = entries.filter(player=viewer).first() if viewer else None
    other, par = entries.filter(player=other_id).first(), entries.filter(player=None).first()
    if other is None or par is None:
        raise Missing(Sentence("There is no such entry in this tournament."))
    played = {entry: finished_rounds(entry.game) for entry in {own, other, par} if entry}
    rules, field = Rules.from_json(tournament.rules), _field(tournament)
    turned = dict(tournament.deals.values_list("number", "trump_card"))
    rounds: list[ComparedRoundJSON] = []
    first_move = 0
    for number, cards in enumerate(rules.hand_sizes(), 1):
        mine, theirs, pars = (
            played[entry][number - 1] if entry and number <= len(played[entry]) else None
            for entry in (own, other, par)
        )
        rounds.append(
            {
                "round": number,
                "cards": cards,
                "trump": rules.trump_in(number, turned[number] or None),
                "first_move": first_move,
                "least": lowest_score(rules, number, cards),
                "own": _outcome(mine),
                "other": _outcome(theirs),
                "par": _outcome(pars),
                "parted": _parting(mine, theirs, first_move) if mine and theirs else None,
                "field": field.get(number),
            }
        )
        first_move += tournament.seats * (cards + 1)
    return {
        "own": _table(own) if own else None,
        "other": _table(other),
        "par": _table(par),
        "rounds": rounds,
    }


def _table(entry: Entry) -> ComparedTableJSON:
    return {
        "game_id": entry.game_id,
        "player_id": entry.player_id,
        "name": entry.player.name if entry.player else None,
        "bot_account": entry.player is not None and entry.player.bot_account,
        "status": entry.status,
        "total": entry.total,
    }


def _outcome(played: RoundState | None) -> RoundOutcomeJSON | None:
    if played is None:
        return None
    return {
        "bid": played.bids[ENTRANT_SEAT] or 0,
        "tricks_won": played.tricks_won[ENTRANT_SEAT],
        "score": played.scores()[ENTRANT_SEAT],
    }


def _parting(own: RoundState, other: RoundState, first_move: int) -> PartingJSON | None:
    pairs = zip(moves_of(own), moves_of(other), strict=True)
    for number, ((seat, mine), (_, theirs)) in enumerate(pairs, first_move):
        if mine != theirs:
            moves = describe_move(mine), describe_move(theirs)
            return {"move_number": number, "seat": seat, "own": moves[0], "other": moves[1]}
    return None


def _field(tournament: Tournament) -> dict[int, FieldRoundJSON]:
    games = results(bot_account=False).filter(tournament=tournament).values("game")
    bids = Bid.objects.filter(seat__game__in=games, seat__number=ENTRANT_SEAT, score__isnull=False)
    rows: Any = bids.values_list("round__number").annotate(
        Count("id"), exact=Count("id", filter=Q(made=True)), mean=Avg("score"), top=Max("score")
    )
    return {
        number: {"entries": entries, "made": made, "average": round(mean, 2), "best": top}
        for number, entries, made, mean, top in rows
    }
