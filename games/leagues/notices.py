"""Deciding who is told of a result that someone else entered in their name."""

from collections.abc import Iterable, Mapping
from uuid import UUID

from django.db.models import Q, QuerySet

from games.leagues import disputes, inbox
from games.leagues.models import Dispute, Result, ResultNotice
from games.models import Game, Revision, Status
from players.models import Club, Membership, Player, Role


def result_entered(result: Result, author: Player | None) -> None:
    """A game was put in a season.

    A paper game that is not over is told of when it ends. An online one never is, because its
    players know that they play for the league.
    """
    game = result.game
    if game.status == Status.FINISHED:
        named = _others(result.season.league.club_id, author).filter(player__seats__game=game)
        inbox.tell(result.id, list(named), corrected=False)


def results_imported(
    club: Club, players_by_result: Mapping[int, Iterable[UUID | None]], author: Player | None
) -> None:
    """As `result_entered` for each, without a query for each."""
    members = {member.player_id: member for member in _others(club.id, author)}
    inbox.deliver(
        [
            ResultNotice(result_id=result_id, member=members[player_id])
            for result_id, player_ids in players_by_result.items()
            for player_id in player_ids
            if player_id in members
        ]
    )


def sheet_changed(result: Result, game: Game) -> None:
    """A paper game that counts was written on or corrected."""
    revision = game.revisions.select_related("author").get(number=game.revision)
    author, club_id = revision.author, result.season.league.club_id
    others, earlier_players = _others(club_id, author), _earlier_players(revision)
    if game.status == Status.FINISHED:
        just_ended = game.ended_at == revision.at
        named = Q(player__in=game.seats.exclude(player=None).values("player"))
        told = others.filter(named if just_ended else named | Q(player__in=earlier_players))
        inbox.tell(result.id, list(told), corrected=not just_ended or result.notices.exists())
        result.notices.filter(member__player=author).update(seen=True)
    elif game.status == Status.CANCELLED:
        inbox.tell(result.id, list(others.filter(result_notices__result=result)), corrected=True)
    elif earlier_players:
        # Someone who is taken off a reopened sheet sees this notice once the game ends again.
        told = others.filter(player__in=earlier_players, result_notices__result=result)
        inbox.tell(result.id, list(told), corrected=True)
    if game.status != Status.PLAYING and _may_settle(author, club_id):
        finished = game.status == Status.FINISHED
        outcome = Dispute.Outcome.CORRECTED if finished else Dispute.Outcome.VOIDED
        disputes.settle(result.id, result.disputes.all(), outcome, author)


def _others(club_id: UUID, author: Player | None) -> QuerySet[Membership]:
    return inbox.reachable(Membership.objects.filter(club=club_id)).exclude(player=author)


def _earlier_players(revision: Revision) -> list[str]:
    """Who sat on the seats that this revision changed."""
    seats = [change["before"] for change in revision.changes if change["part"] == "seat"]
    return [seat["player_id"] for seat in seats if seat and seat["player_id"]]


def _may_settle(author: Player, club_id: UUID) -> bool:
    """A scorer who is only a member may be the very person whom a dispute is about."""
    organises = author.memberships.filter(club=club_id, role=Role.ORGANISER).exists()
    return organises or (author.user is not None and author.user.is_superuser)
