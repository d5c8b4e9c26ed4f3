"""Counting a game that was played or scored outside the club."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC
from uuid import UUID

from django.db import transaction

from games.codes import Code
from games.join_codes import read_join_code
from games.leagues.merging import left_club
from games.leagues.models import Result, Season
from games.leagues.results import count_game
from games.models import Game, Seat, Status
from games.records.paper.reseating import replace_player
from games.refusals import Conflict, Missing, Refusal
from games.sentences import Plural, Sentence
from games.tables import Table, lock_table
from players.folding import fold
from players.models import Club, Membership, Player, Role


@dataclass
class Match:
    """A person in the game, and the member whom they seem to be."""

    seat: Seat
    player: Player
    member: Membership | None
    doubtful: bool = False
    """Only the name says so, and that member is someone else with a login."""

    @property
    def written(self) -> bool:
        """A name on a scorer's own list, which may be any member."""
        return self.player.user_id is None and self.player.keeper_id is not None


def find_game(code: str, by: Player | None) -> UUID:
    """Handing over a game's code is consent. Its id is no secret, so that finds only one's own."""
    found = Game.objects.filter(join_code=read_join_code(code))
    if by is not None:
        with suppress(ValueError):
            found |= Game.objects.of(by).filter(id=UUID(code.strip()))
    if (game_id := found.values_list("id", flat=True).first()) is None:
        raise Missing(Sentence("No game has that code, and none of your own has that id."))
    return game_id


def match_players(table: Table, club: Club, by: Player | None) -> list[Match]:
    _require_free_and_finished(table.game)
    members = list(club.memberships.select_related("player"))
    by_player = {member.player_id: member for member in members}
    by_name = {member.folded_name: member for member in members}
    matches = [
        Match(seat, seat.player, by_player.get(seat.player.id))
        for seat in table.seats
        if seat.player is not None
    ]
    for match in matches:
        if match.written and (member := by_name.get(fold(match.player.name))):
            match.member = member
            match.doubtful = member.player.user_id is not None and member.player != by
    return matches


def _require_free_and_finished(game: Game) -> None:
    if game.club_id is not None:
        raise Conflict(Code.ALREADY_COUNTED, Sentence("That game is in a league already."))
    if game.status != Status.FINISHED:
        raise Conflict(Code.GAME_NOT_FINISHED, Sentence("Only a finished game can be counted."))
    if game.voided:
        message = Sentence("That game counts for nothing: it was voided, or nobody played it.")
        raise Conflict(Code.GAME_NOT_FINISHED, message)


def count_by_code(
    season: Season, code: str, by: Player | None = None, members: Sequence[UUID | None] = ()
) -> Result:
    """`members` says, by seat, who each written name is. The others are matched by name."""
    game_id = find_game(code, by)
    with transaction.atomic():
        table = lock_table(game_id)
        game, club = table.game, Club.objects.lock(season.league.club_id)
        matches = match_players(table, club, by)
        _confirm(matches, members, club, len(table.seats))
        _seat_members(game, matches)
        game.club = club
        _date_on_club_clock(game, club)
        game.save(update_fields=["club", "played_on", "start_time"])
        return count_game(game, season.id, author=by)


def _confirm(matches: list[Match], chosen: Sequence[UUID | None], club: Club, seats: int) -> None:
    if not chosen:
        return
    if len(chosen) != seats:
        message = Sentence("Give an entry for each of the game's %(seats)s seats.", seats=seats)
        raise Refusal(Code.INVALID, message, "members")
    members = club.memberships.select_related("player").in_bulk(filter(None, chosen))
    for match in matches:
        if (member_id := chosen[match.seat.number]) is None:
            continue
        if (member := members.get(member_id)) is None:
            message = Sentence("Choose a member of this club for %(name)s.", name=match.player.name)
            raise Conflict(Code.NOT_A_MEMBER, message, "members")
        if not match.written and member != match.member:
            message = Sentence(
                "%(name)s played with their own login, and cannot be anyone else.",
                name=match.player.name,
            )
            raise Conflict(Code.INVALID, message, "members")
        match.member, match.doubtful = member, False


def _seat_members(game: Game, matches: list[Match]) -> None:
    message: Sentence
    if strangers := [match.player.name for match in matches if match.member is None]:
        message = Plural(
            "This player is not a member of the club: %(names)s.",
            "These players are not members of the club: %(names)s.",
            len(strangers),
            names=strangers,
        )
        raise Conflict(Code.NOT_A_MEMBER, message)
    seated = {match.player: match.member for match in matches if match.member is not None}
    for member in seated.values():
        if member.role == Role.FORMER:
            raise left_club(member)
    if doubtful := [match.player.name for match in matches if match.doubtful]:
        message = Plural(
            "A member with a login has the same name as %(names)s. Say whether it is them.",
            "Members with a login have the same names as %(names)s. Say whether it is them.",
            len(doubtful),
            names=doubtful,
        )
        raise Conflict(Code.NAMES_UNCONFIRMED, message)
    if len(set(seated.values())) < len(seated):
        message = Sentence("Two players of that game are one member of the club.")
        raise Conflict(Code.DUPLICATE_NAME, message)
    for player, member in seated.items():
        if member.player != player:
            replace_player(Game.objects.filter(id=game.id), player, member.player)


def _date_on_club_clock(game: Game, club: Club) -> None:
    """The server dates a game in UTC. A date or time that someone wrote down stays."""
    if game.started_at is None:
        return
    started = game.started_at.astimezone(UTC).replace(microsecond=0)
    if (game.played_on, game.start_time) == (started.date(), started.time()):
        local = club.local(started)
        game.played_on, game.start_time = local.date(), local.time()
