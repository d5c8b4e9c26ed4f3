"""A member's objection to a result in their name, and the ways in which it ends."""

from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.codes import Code
from games.leagues import inbox
from games.leagues.models import Dispute, Result, ResultNotice
from games.models import Game, Status
from games.refusals import Conflict, Forbidden
from games.sentences import Sentence
from games.tables import lock_table
from players.mail import queue_digest
from players.models import Club, Membership, OutgoingMail, Player, Role


def named_member(result: Result, player: Player) -> Membership:
    """The player's membership, if the result names them or a correction took them out of it."""
    member = player.memberships.current().filter(club=result.season.league.club_id).first()
    if member is None or not (
        player.seats.filter(game=result.game_id).exists()
        or (result.notices.filter(member=member).exists() and was_on_sheet(result, member))
    ):
        message = Sentence("Only a member who is named in a result can dispute it.")
        raise Forbidden(Code.NOT_IN_RESULT, message)
    return member


def was_on_sheet(result: Result, member: Membership) -> bool:
    """Whether a revision has the member's seat. A notice is no proof: organisers get some too."""
    return result.game.revisions.filter(changes__icontains=str(member.player_id)).exists()


def is_disputed(game: Game, **_: Any) -> bool:
    """Receives `sheet_held`. The scorer may be the very person whom the dispute is about."""
    return Dispute.objects.filter(result__game=game, settled_at=None).exists()


def dispute_result(result: Result, player: Player, reason: str) -> Dispute:
    """Open a dispute. If the player has an open one already, only its reason changes."""
    with transaction.atomic():
        game = lock_table(result.game_id).game
        club = Club.objects.lock(result.season.league.club_id)
        member = named_member(result, player)
        if Result.objects.get(id=result.id).voided:
            message = Sentence("That result is voided, so it counts for nothing already.")
            raise Conflict(Code.ALREADY_SETTLED, message)
        if game.status != Status.FINISHED:
            message = Sentence("Only a finished game has a result to dispute.")
            raise Conflict(Code.GAME_NOT_FINISHED, message)
        if not result.disputes.filter(member=member, settled_at=None).exists():
            organisers = inbox.reachable(club.memberships.filter(role=Role.ORGANISER))
            users = [each.player.user for each in organisers.exclude(id=member.id)]
            queue_digest(filter(None, users), OutgoingMail.Kind.RESULT_DISPUTED)
        # The member's list shows a dispute with its notice, and an online game has none yet.
        result.notices.update_or_create(member=member, defaults={"seen": True})
        return result.disputes.update_or_create(
            member=member, settled_at=None, defaults={"reason": reason}
        )[0]


def withdraw(result: Result, player: Player) -> None:
    """Withdraw the player's open dispute, if there is one."""
    own = result.disputes.filter(member=named_member(result, player), settled_at=None)
    own.update(outcome=Dispute.Outcome.WITHDRAWN, settled_at=timezone.now())


def let_stand(dispute: Dispute, answer: str, author: Player) -> None:
    """An organiser's answer that the result is right. The same answer again changes nothing."""
    with transaction.atomic():
        lock_table(dispute.result.game_id)
        row = Dispute.objects.filter(id=dispute.id)
        settle(dispute.result_id, row, Dispute.Outcome.STANDS, author, answer)
        if not row.filter(outcome=Dispute.Outcome.STANDS, answer=answer).exists():
            message = Sentence("That dispute has been settled or withdrawn in the meantime.")
            raise Conflict(Code.ALREADY_SETTLED, message)
    dispute.refresh_from_db()


def settle_disputes(result: Result) -> None:
    """The result was voided or corrected, which answers whoever objected to it."""
    outcome = Dispute.Outcome.VOIDED if result.voided else Dispute.Outcome.CORRECTED
    settle(result.id, result.disputes.all(), outcome)


def settle(
    result_id: int,
    chosen: QuerySet[Dispute],
    outcome: Dispute.Outcome,
    author: Player | None = None,
    answer: str = "",
) -> None:
    """Settle those of a result's disputes that are open, and tell their members. Lock the game."""
    unsettled = chosen.filter(settled_at=None)
    if member_ids := list(unsettled.values_list("member", flat=True)):
        members = inbox.reachable(Membership.objects.filter(id__in=member_ids))
        corrected = outcome == Dispute.Outcome.CORRECTED
        told_at = inbox.tell(result_id, list(members.exclude(player=author)), corrected=corrected)
        unsettled.update(outcome=outcome, answer=answer, settled_at=told_at)


def open_disputes(club_id: UUID) -> QuerySet[Dispute]:
    return Dispute.objects.filter(member__club=club_id, settled_at=None)


def merge_notes(extra: Membership, kept: Membership) -> None:
    """Move `extra`'s notices and disputes to `kept`, as a merge or its undo moves a login.

    Where both have a notice or an open dispute of one result, `kept`'s stays.
    """
    extra.result_notices.exclude(result__in=kept.result_notices.values("result")).update(
        member=kept
    )
    open_already = kept.disputes.filter(settled_at=None).values("result")
    extra.disputes.exclude(settled_at=None, result__in=open_already).update(member=kept)


def forget_notes(member: Membership, other: Membership) -> None:
    """Drop `member`'s notices and disputes of the results that an undo has given to `other`."""
    given = Result.objects.filter(game__seats__player=other.player_id)
    given = given.exclude(game__seats__player=member.player_id)
    for model in (ResultNotice, Dispute):
        model.objects.filter(member=member, result__in=given).delete()
