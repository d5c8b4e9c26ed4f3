"""Deciding who is told of a result that someone else entered in their name."""

from collections.abc import Iterable, Mapping
from uuid import UUID

from django.db.models import Q, QuerySet

from games.leagues import disputes, inbox
from games.leagues.maths.finishes import Finish, finishing_places
from games.leagues.models import Dispute, Result, ResultNotice
from games.models import Game, Revision, Status
from games.records.paper.parts import taken_back
from games.records.sheet import Sheet
from games.records.storage import load_sheet, status_of
from games.tables import read_table
from players.models import Club, Membership, Player, Role
from players.operator import OPERATOR_ID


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
    """A paper game that counts was written on, corrected, reopened or cancelled."""
    revision = game.revisions.select_related("author").get(number=game.revision)
    author, club_id = revision.author, result.season.league.club_id
    others, named = _others(club_id, author), _named_in(game)
    organisers, told_before = Q(role=Role.ORGANISER), _told_of(result)
    reseated = Q(player__in=_earlier_players(revision))
    corrected = True
    if game.status == Status.FINISHED and game.ended_at == revision.at:
        told, corrected = named | (organisers & told_before), result.notices.exists()
    elif game.status == Status.FINISHED:
        told = named | reseated
    elif _was_finished_before(game, revision):
        told = named | reseated | organisers
    elif game.status == Status.CANCELLED:
        told = told_before
    else:
        told = reseated & told_before
    if members := list(others.filter(told)):
        inbox.tell(result.id, members, corrected=corrected)
    result.notices.filter(member__player=author).update(seen=True)
    if game.status != Status.PLAYING and _may_settle(author, club_id):
        _settle_disputes(result, game, author)


def cancellation_undone(result: Result, game: Game) -> None:
    """Whoever was told that the result is gone learns that it is back."""
    if not result.notices.exists():
        return
    author = game.revisions.get(number=game.revision).author
    told = _named_in(game) | (Q(role=Role.ORGANISER) & _told_of(result))
    members = _others(result.season.league.club_id, author).filter(told)
    # A finished sheet comes back as it was, so nothing on it was corrected.
    inbox.tell(result.id, list(members), corrected=game.status != Status.FINISHED)
    result.notices.filter(member__player=author).update(seen=True)


def _settle_disputes(result: Result, game: Game, author: Player) -> None:
    """A correction answers only those whose own seat, total or place it changed."""
    unsettled = result.disputes.filter(settled_at=None)
    if game.status == Status.CANCELLED:
        disputes.settle(result.id, unsettled, Dispute.Outcome.VOIDED, author)
    elif unsettled.exists():
        sheet = load_sheet(read_table(game.id))
        before, after = _outcomes(_previous_result(game, sheet)), _outcomes(sheet)
        changed = [player for player in before | after if before.get(player) != after.get(player)]
        answered = unsettled.filter(member__player__in=changed)
        disputes.settle(result.id, answered, Dispute.Outcome.CORRECTED, author)


def _was_finished_before(game: Game, revision: Revision) -> bool:
    earlier = taken_back(load_sheet(read_table(game.id)), revision.changes)
    return status_of(earlier) == Status.FINISHED


def _previous_result(game: Game, sheet: Sheet) -> Sheet:
    """The sheet when it was last finished, since a correction may reopen it for several steps."""
    for revision in game.revisions.order_by("-number"):
        sheet = taken_back(sheet, revision.changes)
        if status_of(sheet) == Status.FINISHED:
            break
    return sheet


def _outcomes(sheet: Sheet) -> dict[UUID | None, tuple[Finish, int]]:
    """Each player's finish and place."""
    seats = zip(sheet.seats, sheet.totals(), strict=True)
    finishes = {seat.player_id: Finish(total, seat.away) for seat, total in seats}
    places = finishing_places(list(finishes.values()))
    return dict(zip(finishes, zip(finishes.values(), places, strict=True), strict=True))


def _named_in(game: Game) -> Q:
    return Q(player__in=game.seats.exclude(player=None).values("player"))


def _told_of(result: Result) -> Q:
    return Q(id__in=result.notices.values("member"))


def _others(club_id: UUID, author: Player | None) -> QuerySet[Membership]:
    return inbox.reachable(Membership.objects.filter(club=club_id)).exclude(player=author)


def _earlier_players(revision: Revision) -> list[str]:
    """Who sat on the seats that this revision changed."""
    seats = [change["before"] for change in revision.changes if change["part"] == "seat"]
    return [seat["player_id"] for seat in seats if seat and seat["player_id"]]


def _may_settle(author: Player, club_id: UUID) -> bool:
    """A scorer who is only a member may be the very person whom a dispute is about."""
    organises = author.memberships.filter(club=club_id, role=Role.ORGANISER).exists()
    is_admin = author.id == OPERATOR_ID or (author.user is not None and author.user.is_superuser)
    return organises or is_admin
