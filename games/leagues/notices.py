"""Telling members of a result that someone else entered in their name."""

from games.leagues.models import Result, ResultNotice
from games.models import Game, Status
from players.models import Membership, Player


def result_entered(result: Result, author: Player | None) -> None:
    """A game was put in a season."""
    if result.game.status != Status.FINISHED:
        return
    members = Membership.objects.current().filter(
        club=result.game.club_id, player__seats__game=result.game_id, player__user__isnull=False
    )
    for member in members.exclude(player=author):
        ResultNotice.objects.update_or_create(
            result=result, member=member, defaults={"seen": False}
        )


def sheet_changed(result: Result, game: Game) -> None:
    """A paper game that counts was written on or corrected."""
    result.game = game
    result_entered(result, game.revisions.latest("number").author)
