"""Entering a tournament, and what an entry scores."""

from typing import Any
from uuid import UUID

from django.db import transaction

from games.bots import STRONG
from games.models import ENTRANT_SEAT, OPEN, Entry, Game, Status, Tournament
from games.online import admission, club_tables
from games.online.lobby import open_table
from games.records.reviews import request_review
from games.rules import Rules
from games.rules.options import TURNED
from games.tournaments.access import find_tournament, lock_tournament, require_open
from players.models import Player


def enter(tournament_id: UUID, player: Player, code: str = "") -> UUID:
    """The id of the player's own game. Entering again gives the same one, also after the end."""
    tournament = find_tournament(tournament_id, player, code)
    own = tournament.entries.filter(player=player)
    with transaction.atomic():
        if tournament.club and not own.exists():
            club_tables.require_member(tournament.club, player)
        admission.lock_players([player])
        tournament = lock_tournament(tournament_id)
        if entry := own.first():
            return entry.game_id
        require_open(tournament)
        game_id = _seat(tournament, player)
        # Par waits for the first entrant, so that a tournament without any costs no bot's time.
        if not tournament.entries.filter(player=None).exists():
            _seat(tournament, None)
        return game_id


def _seat(tournament: Tournament, player: Player | None) -> UUID:
    occupants: list[Player | str] = [tournament.bot] * tournament.seats
    occupants[ENTRANT_SEAT] = player or STRONG
    game = Game(tournament=tournament)
    open_table(game, Rules.from_json(tournament.rules), occupants, host=player)
    Entry.objects.create(tournament=tournament, player=player, game=game)
    return game.id


def score_entry(game: Game, **_: Any) -> None:
    """Receives `result_changed`."""
    if game.tournament_id is None or game.status in OPEN:
        return
    seat, entry = game.seats.get(number=ENTRANT_SEAT), Entry.objects.filter(game=game)
    if game.status == Status.FINISHED:
        entry.update(status=Entry.Status.FINISHED, total=seat.total)
        if seat.player_id:
            request_review(seat, background=True)
        return
    rules = Rules.from_json(game.rules)
    unplayed = list(enumerate(game.hand_sizes, 1))[game.round_number - 1 :]
    forfeited = sum(lowest_score(rules, number, cards) for number, cards in unplayed)
    entry.update(status=Entry.Status.UNFINISHED, total=seat.total + forfeited)


def lowest_score(rules: Rules, number: int, cards: int) -> int:
    """What a round that was not finished scores, so that walking out of a bad one never pays.

    It does not depend on the card that was turned up, which the total would give away.
    """
    planned = rules.planned_trump(number)
    doublings = (
        {False, bool(rules.double_trumps)}
        if planned == TURNED
        else {planned in rules.double_trumps}
    )
    return min(
        rules.score(bid=bid, won=won, cards=cards, round_number=number, doubled=doubled)
        for doubled in doublings
        for bid in range(cards + 1)
        for won in range(cards + 1)
    )
