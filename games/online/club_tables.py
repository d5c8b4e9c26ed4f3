"""Who may sit at a table that was opened for a club: its current members, and at least two."""

from uuid import UUID

from games.codes import Code
from games.refusals import Conflict, Forbidden
from games.sentences import Sentence
from games.tables import Table
from players.models import Club, Player

MIN_PEOPLE = 2


def lock_members(club_id: UUID) -> set[UUID]:
    """The current members' player ids. Lock the game before this, and players after it."""
    members = Club.objects.lock(club_id).memberships.current()
    return set(members.values_list("player", flat=True))


def require_member(club: Club, player: Player) -> None:
    if player.id not in lock_members(club.id):
        message = Sentence(
            "This game counts for %(club)s, so only its members can take a seat. "
            "Log in as a member, or ask for an invitation to the group.",
            club=club.name,
        )
        raise Forbidden(Code.NOT_A_MEMBER, message)


def require_room_for_people(table: Table) -> None:
    if table.game.club_id and sum(not seat.bot for seat in table.seats) < MIN_PEOPLE:
        message = Sentence(
            "A game counts only with %(least)s people in it, so leave them a seat each.",
            least=MIN_PEOPLE,
        )
        raise Conflict(Code.TOO_FEW_PLAYERS, message, "bots")
