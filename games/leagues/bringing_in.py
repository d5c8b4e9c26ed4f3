"""Counting a game that was played or scored outside the club."""

from contextlib import suppress
from uuid import UUID

from django.db import transaction

from games.codes import Code
from games.join_codes import read_join_code
from games.leagues.models import Result, Season
from games.leagues.results import count_game
from games.models import Game, Kind, Status
from games.records.paper.reseating import replace_player
from games.refusals import Conflict, Missing
from games.sentences import Plural, Sentence
from games.tables import Table, lock_table
from players.roster import Roster


def count_by_code(season: Season, code: str) -> Result:
    """Count a game that members played on their own. Giving the organiser its code is consent."""
    found = Game.objects.filter(join_code=read_join_code(code))
    with suppress(ValueError):
        found |= Game.objects.filter(id=UUID(code.strip()), kind=Kind.ONLINE, public=True)
    if (game_id := found.values_list("id", flat=True).first()) is None:
        raise Missing(Sentence("No game has that code."))
    with transaction.atomic():
        table = lock_table(game_id)
        game, roster = table.game, Roster.locked(None, season.league.club)
        if game.club_id is not None:
            raise Conflict(Code.ALREADY_COUNTED, Sentence("That game is in a league already."))
        if game.status != Status.FINISHED:
            raise Conflict(Code.GAME_NOT_FINISHED, Sentence("Only a finished game can be counted."))
        _seat_members(table, roster)
        game.club = roster.club
        game.save(update_fields=["club"])
        return count_game(game, season.id)


def _seat_members(table: Table, roster: Roster) -> None:
    """Replace each player from a scorer's own roster with the club's member of that name."""
    people = [seat.player for seat in table.seats if seat.player is not None]
    members = {
        person: person if person.id in roster.names else roster.find(person.name)
        for person in people
        if person.id in roster.names or person.keeper_id is not None
    }
    message: Sentence
    if strangers := [person.name for person in people if members.get(person) is None]:
        message = Plural(
            "This player is not a member of the club: %(names)s.",
            "These players are not members of the club: %(names)s.",
            len(strangers),
            names=strangers,
        )
        raise Conflict(Code.NOT_A_MEMBER, message)
    if len(set(members.values())) < len(people):
        message = Sentence("Two players of that game are one member of the club.")
        raise Conflict(Code.DUPLICATE_NAME, message)
    for person, member in members.items():
        if member is not None and member != person:
            replace_player(Game.objects.filter(id=table.game.id), person, member)
