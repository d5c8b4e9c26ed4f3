"""An organiser's changes to a club's list of members."""

from collections.abc import Sequence
from itertools import count

from django.db import transaction
from django.db.models import Count, OuterRef, QuerySet, Subquery
from django.db.models.functions import Coalesce

from games.codes import Code
from games.leagues.merging import MEMBER_GONE, delete_unless_seated, is_on_paper
from games.leagues.models import SeasonTournament
from games.models import Seat, Status
from games.refusals import Conflict
from games.sentences import Sentence
from players.folding import NAME_LENGTH, fold, tidy_name
from players.models import Club, Membership, Role
from players.roster import Roster

MOST_AT_ONCE = 1000


def add_members(club: Club, names: Sequence[str]) -> list[Membership]:
    """Add members without a login. A name that the club has already is skipped."""
    with transaction.atomic():
        roster = Roster.locked(None, club)
        new = [roster.player_named(name) for name in names if roster.find(name) is None]
        roster.save()
        return list(club.memberships.filter(player__in=new))


def free_name(club: Club, name: str) -> str:
    """Add a number if the name is taken. Only an organiser may merge two members of one name."""
    taken = set(club.memberships.values_list("folded_name", flat=True))
    numbered = (f"{name[: NAME_LENGTH - 8]} ({number})" for number in count(2))
    return name if fold(name) not in taken else next(n for n in numbered if fold(n) not in taken)


def with_game_counts(members: QuerySet[Membership]) -> QuerySet[Membership]:
    """Adds `game_count`: the finished games that count."""
    seats = Seat.objects.filter(
        player=OuterRef("player"),
        game__club=OuterRef("club"),
        game__status=Status.FINISHED,
        game__result__voided=False,
    )
    counts = seats.order_by().values("player").annotate(count=Count("*")).values("count")
    return members.annotate(game_count=Coalesce(Subquery(counts), 0))


def change_member(
    member: Membership, *, name: str | None = None, role: str | None = None, by_admin: bool = False
) -> None:
    """Only the server's admin may leave a club without an organiser."""
    with transaction.atomic():
        roster = Roster.locked(None, member.club)
        if (stored := Membership.objects.filter(id=member.id).first()) is None:
            raise Conflict(Code.MEMBER_GONE, MEMBER_GONE)
        name, role = name or stored.name, role or stored.role
        if roster.find(name) not in (None, stored.player):
            message = Sentence(
                "The club has a member of that name. If they are one person, merge them."
            )
            raise Conflict(Code.DUPLICATE_NAME, message)
        if role != stored.role:
            if not by_admin:
                require_other_organiser(stored)
            _change_role(stored, role)
        if stored.player.deleted:
            # Rename only the membership: a deleted account stays anonymous outside this club.
            stored.name = tidy_name(name)
            stored.save()
        else:
            roster.respell(stored.player, name)


def _change_role(member: Membership, role: str) -> None:
    if role == Role.ORGANISER and is_on_paper(member):
        message = Sentence("An organiser needs a login. Send them a claim link first.")
        raise Conflict(Code.NO_LOGIN, message)
    if member.role == Role.FORMER and not is_on_paper(member):
        message = Sentence("Someone with a login comes back by an invitation.")
        raise Conflict(Code.LEFT_CLUB, message)
    withdraw_organiser_links(member)
    member.role = role
    member.save(update_fields=["role"])


def require_other_organiser(member: Membership) -> None:
    """Refuse to let the club's only organiser go. Call it with the club locked."""
    organisers = member.club.memberships.filter(role=Role.ORGANISER, player__user__is_active=True)
    if list(organisers) == [member]:
        message = Sentence("Make someone else an organiser first.")
        raise Conflict(Code.LAST_ORGANISER, message)


def withdraw_organiser_links(member: Membership) -> None:
    if member.role == Role.ORGANISER:
        # A departing organiser has seen these links, and could use one to regain the role.
        member.club.invitations.filter(role=Role.ORGANISER, used_by=None).delete()


def has_games(member: Membership) -> bool:
    return member.player.seats.filter(game__club=member.club_id).exists() or awaits_result(member)


def awaits_result(member: Membership) -> bool:
    """Whether the member is in a tournament that will count when it closes."""
    pending = SeasonTournament.objects.pending().filter(season__league__club=member.club_id)
    return pending.filter(tournament__entries__player=member.player_id).exists()


def remove_member(member: Membership, *, by_admin: bool = False) -> None:
    with transaction.atomic():
        Club.objects.lock(member.club_id)
        if not by_admin:
            require_other_organiser(member)
        if has_games(member):
            message = Sentence(
                "%(name)s has games. Make them a former member instead.", name=member.name
            )
            raise Conflict(Code.HAS_GAMES, message)
        withdraw_organiser_links(member)
        member.club.merges.filter(member_id=member.id).delete()
        member.delete()
        if is_on_paper(member):
            delete_unless_seated(member.player)
