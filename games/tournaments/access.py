"""Who may see a tournament, run it, and look at its deals."""

from uuid import UUID

from games.codes import Code
from games.join_codes import holds_join_code, read_join_code
from games.models import Tournament
from games.refusals import Conflict, Forbidden, Missing
from games.sentences import Sentence
from players.models import Player, Role

NO_TOURNAMENT = Sentence("There is no such tournament, or you need its link.")


def find_tournament(tournament_id: UUID, viewer: Player | None, code: str = "") -> Tournament:
    if known := Tournament.objects.known_to(viewer).filter(id=tournament_id).first():
        return known
    found = Tournament.objects.filter(id=tournament_id).first()
    if found and holds_join_code(code, found.join_code):
        return found
    raise Missing(NO_TOURNAMENT)


def tournament_with_code(code: str) -> Tournament:
    """Among those that have not closed, which are few and have an index."""
    rows = Tournament.objects.filter(closed_at=None, day=None, join_code=read_join_code(code))
    if (tournament := rows.first()) is None:
        raise Missing(NO_TOURNAMENT)
    return tournament


def lock_tournament(tournament_id: UUID) -> Tournament:
    """Lock any game, club, season or player before it."""
    rows = Tournament.objects.select_for_update(no_key=True).filter(id=tournament_id)
    if (tournament := rows.first()) is None:
        raise Missing(NO_TOURNAMENT)
    return tournament


def organised_clubs(player: Player | None) -> set[UUID]:
    if player is None:
        return set()
    return set(player.memberships.filter(role=Role.ORGANISER).values_list("club", flat=True))


def is_run_by(tournament: Tournament, player: Player | None, organised: set[UUID]) -> bool:
    """A club's tournament is run by its organisers, and any other by its creator."""
    if tournament.club_id:
        return tournament.club_id in organised
    return player is not None and tournament.creator_id == player.id


def tournament_run_by(tournament_id: UUID, player: Player) -> Tournament:
    tournament = find_tournament(tournament_id, player)
    if not is_run_by(tournament, player, organised_clubs(player)):
        message = Sentence("Only whoever runs this tournament can do that.")
        raise Forbidden(Code.NOT_CREATOR, message)
    return tournament


def is_revealed(tournament: Tournament, viewer: Player | None) -> bool:
    return Tournament.objects.revealed_to(viewer).filter(id=tournament.id).exists()


def require_open(tournament: Tournament) -> None:
    if not tournament.is_open:
        raise Conflict(Code.TOURNAMENT_CLOSED, Sentence("This tournament has closed."))
