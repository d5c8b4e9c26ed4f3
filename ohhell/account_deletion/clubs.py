"""What becomes of a person's clubs."""

from itertools import count

from django.db.models import Exists, OuterRef, QuerySet

from games.codes import Code
from games.leagues.groups import delete_club
from games.leagues.members import withdraw_organiser_links
from games.leagues.models import Merge
from games.refusals import Conflict
from games.sentences import Plural
from players.deleted_name import DELETED_NAME
from players.folding import fold
from players.models import Club, Membership, Player, Role


def require_other_organisers(player: Player) -> None:
    needed = [
        club
        for club in _organised_alone(player)
        if club.founder_id is None or _successors(club, player).exists()
    ]
    if not needed:
        return
    leagues = [club.leagues.order_by("created_at").first() for club in needed]
    message = Plural(
        "You are the only organiser of %(clubs)s. Make someone else an organiser first.",
        "You are the only organiser of %(clubs)s. Make someone else an organiser of each first.",
        len(needed),
        clubs=[club.name for club in needed],
        club_ids=[club.id for club in needed],
        league_ids=[league and league.id for league in leagues],
    )
    raise Conflict(Code.LAST_ORGANISER, message)


def groups_to_delete(player: Player) -> QuerySet[Club]:
    """The player's clubs that an account started, and in which nobody else has a login.

    A former member's login counts, because they still have their results there.
    """
    others = _other_logins(player).filter(club=OuterRef("id"))
    own = Club.objects.filter(id__in=player.memberships.values("club"), founder__isnull=False)
    return own.filter(~Exists(others))


def merges_of(player: Player) -> list[Merge]:
    """The merges into the player's memberships, and into the entries that those absorbed."""
    merges: list[Merge] = []
    member_ids = list(player.memberships.values_list("id", flat=True))
    while member_ids:
        found = Merge.objects.filter(member_id__in=member_ids)
        found = found.exclude(id__in=[merge.id for merge in merges])
        merges += found
        member_ids = [merge.extra["id"] for merge in found if merge.extra]
    return merges


def forget_merges(player: Player) -> None:
    merges = merges_of(player)
    # A merged player stays behind, under this person's name, in a voided game that had them both.
    left_behind = Player.objects.filter(id__in=[merge.paper_player_id for merge in merges])
    left_behind.filter(user=None, memberships=None).update(name=DELETED_NAME, deleted=True)
    Merge.objects.filter(id__in=[merge.id for merge in merges]).delete()


def delete_groups(player: Player) -> None:
    for club in groups_to_delete(player):
        delete_club(club, player)


def leave_every_club(player: Player) -> None:
    for club in _organised_alone(player):
        if successor := _successors(club, player).order_by("created_at", "id").first():
            successor.role = Role.ORGANISER
            successor.save(update_fields=["role"])
    for member in player.memberships.all():
        withdraw_organiser_links(member)
        member.invitations.filter(used_by=None).delete()
        member.disputes.all().delete()
        member.result_notices.all().delete()
        member.name, member.role = _deleted_name(member.club), Role.FORMER
        member.save()


def _deleted_name(club: Club) -> str:
    """Even the first has a number, or an uploaded "Deleted player" would be taken for them."""
    taken = set(club.memberships.values_list("folded_name", flat=True))
    names = (f"{DELETED_NAME} {number}" for number in count(1))
    return next(name for name in names if fold(name) not in taken)


def _organised_alone(player: Player) -> list[Club]:
    own = player.memberships.filter(role=Role.ORGANISER).select_related("club")
    return [
        member.club
        for member in own.order_by("club__name", "club")
        if not _successors(member.club, player).filter(role=Role.ORGANISER).exists()
    ]


def _successors(club: Club, player: Player) -> QuerySet[Membership]:
    active = _other_logins(player).filter(club=club, player__user__is_active=True)
    return active.exclude(role=Role.FORMER)


def _other_logins(player: Player) -> QuerySet[Membership]:
    # When several logins are deleted at once, their rows stay until all have been handled.
    members = Membership.objects.filter(player__user__isnull=False, player__deleted=False)
    return members.exclude(player=player)
