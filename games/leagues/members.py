"""An organiser's changes to a club's list of members."""

from collections.abc import Sequence

from django.db import transaction

from games.leagues.merging import is_on_paper
from games.refusals import Conflict
from players.folding import tidy_name
from players.models import Club, Membership, Role
from players.roster import Roster


def add_members(club: Club, names: Sequence[str]) -> list[Membership]:
    """Members without a login. A name that the club has already is skipped."""
    with transaction.atomic():
        roster = Roster.locked(None, club)
        new = [roster.player_named(name) for name in names if roster.find(name) is None]
        roster.save()
        return list(club.memberships.filter(player__in=new))


def change_member(member: Membership, *, name: str, role: str) -> None:
    with transaction.atomic():
        roster = Roster.locked(None, member.club)
        if (stored := Membership.objects.filter(id=member.id).first()) is None:
            raise Conflict("member_gone", "That member has just been merged or removed.")
        if roster.find(name) not in (None, stored.player):
            message = "The club has a member of that name. If they are one person, merge them."
            raise Conflict("duplicate_name", message)
        if role != stored.role:
            _change_role(stored, role)
        if stored.player.deleted:
            # Its player is in other people's games too, where it must stay nameless.
            stored.name = tidy_name(name)
            stored.save()
        else:
            roster.respell(stored.player, name)


def _change_role(member: Membership, role: str) -> None:
    if role == Role.ORGANISER and is_on_paper(member):
        raise Conflict("no_login", "An organiser needs a login. Send them a claim link first.")
    if member.role == Role.FORMER and not is_on_paper(member):
        raise Conflict("left_club", "Someone with a login comes back by an invitation.")
    _end_role(member)
    member.role = role
    member.save(update_fields=["role"])


def _end_role(member: Membership) -> None:
    if member.role == Role.ORGANISER:
        # They have seen these links, and could use one to come back.
        member.club.invitations.filter(role=Role.ORGANISER, used_by=None).delete()


def has_games(member: Membership) -> bool:
    return member.player.seats.filter(game__club=member.club_id).exists()


def remove_member(member: Membership) -> None:
    with transaction.atomic():
        Club.objects.lock(member.club_id)
        if has_games(member):
            raise Conflict("has_games", f"{member} has games. Make them a former member instead.")
        _end_role(member)
        member.delete()
        if is_on_paper(member):
            member.player.delete()
