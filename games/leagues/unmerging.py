"""Undoing a merge or a claim."""

from django.db import transaction
from django.db.models import Q, QuerySet

from games.codes import Code
from games.leagues.disputes import forget_notes, merge_notes
from games.leagues.members import (
    awaits_result,
    free_name,
    require_other_organiser,
    withdraw_organiser_links,
)
from games.leagues.merging import (
    MEMBER_GONE,
    lock_history,
    rate_again,
    require_closed_standings_unchanged,
)
from games.leagues.models import Merge
from games.models import Game, Kind
from games.records.paper.reseating import replace_player
from games.refusals import Conflict
from games.sentences import Sentence
from players.folding import NAME_LENGTH
from players.models import Membership, Player, Role


def merges_open_to(own: Membership) -> QuerySet[Merge]:
    """An organiser may undo any merge, and a member the one that gave them their entry."""
    merges = own.club.merges.all()
    return (
        merges if own.role == Role.ORGANISER else merges.filter(member_id=own.id, login_moved=True)
    )


def undo_merge(merge: Merge) -> None:
    """Give each entry the games that it had. Later sheets stay with the name that is on them."""
    with transaction.atomic():
        if (member := Membership.objects.filter(id=merge.member_id).first()) is not None:
            lock_history(member)
        if not Merge.objects.filter(id=merge.id).exists():
            return
        if _is_covered(merge):
            message = Sentence("That member was merged or claimed again since. Undo that first.")
            raise Conflict(Code.LATER_MERGE, message)
        if member is None:
            raise Conflict(Code.MEMBER_GONE, MEMBER_GONE)
        other = _take_back_login(merge, member) if merge.login_moved else _split_off(merge, member)
        if other is not None:
            require_closed_standings_unchanged(member, other)
            nights = merge.extra["nights"] if merge.extra else []
            member.attendances.filter(night__in=nights).update(member=other)
            names = merge.extra.get("remembered_names", []) if merge.extra else []
            member.remembered_names.filter(id__in=names).update(member=other)
        rate_again(member.club)
        merge.delete()


def _is_covered(merge: Merge) -> bool:
    same_entry = Q(member_id=merge.member_id) | Q(extra__id=str(merge.member_id))
    return merge.club.merges.filter(same_entry, created_at__gt=merge.created_at).exists()


def _split_off(merge: Merge, member: Membership) -> Membership:
    # Otherwise merging, adding a name and undoing would lift the club's limit without end.
    member.club.require_room_for(1)
    extra = merge.extra or {}
    other = _entry(merge, member, _written_player(merge, extra["name"]), extra["role"])
    _give_back(member.club.games.filter(id__in=merge.games), member.player, other.player)
    forget_notes(member, other)
    return other


def _take_back_login(merge: Merge, member: Membership) -> Membership | None:
    """The login stays in the club only if it had an entry before, or has played online since."""
    login, role, games = member.player, member.role, member.club.games
    online = Q(kind=Kind.ONLINE, import_key="") | Q(result__counting__isnull=False)
    own = games.filter(Q(id__in=merge.games) | online)
    has_played = own.filter(seats__player=login).exists() or awaits_result(member)
    stays = merge.extra is not None or has_played
    if role == Role.ORGANISER and _claim_made_organiser(merge, member):
        role = Role.MEMBER
    if not stays or role != member.role:
        require_other_organiser(member)
        withdraw_organiser_links(member)
    if merge.adopted_name and login.name == member.name and login.user is not None:
        login.name = login.user.username[:NAME_LENGTH]
        login.save(update_fields=["name"])
    member.player, member.role = _written_player(merge, member.name), merge.earlier_role
    member.save()
    _give_back(games.exclude(id__in=own.values("id")), login, member.player)
    other = _entry(merge, member, login, role) if stays else None
    if other is None:
        # The next to claim this name is someone else.
        member.result_notices.all().delete()
        member.disputes.all().delete()
    else:
        merge_notes(member, other)
        forget_notes(other, member)
    return other


def _claim_made_organiser(merge: Merge, member: Membership) -> bool:
    """Then the role was meant for the name, and the wrong person must not keep it."""
    was_organiser = merge.extra is not None and merge.extra["role"] == Role.ORGANISER
    links = member.invitations.filter(used_by=member.player, role=Role.ORGANISER)
    return not was_organiser and links.exists()


def _written_player(merge: Merge, name: str) -> Player:
    return Player.objects.update_or_create(id=merge.paper_player_id, defaults={"name": name})[0]


def _entry(merge: Merge, kept: Membership, player: Player, role: str) -> Membership:
    earlier = merge.extra or {}
    name = free_name(kept.club, earlier.get("name", player.name))
    return kept.club.memberships.create(id=earlier.get("id"), player=player, name=name, role=role)


def _give_back(games: QuerySet[Game], holder: Player, player: Player) -> None:
    replace_player(games.exclude(seats__player=player), holder, player)
