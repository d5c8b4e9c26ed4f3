"""An organiser's changes to a club's list of members."""

from collections.abc import Sequence

from django.db import transaction

from games.codes import Code
from games.leagues.merging import MEMBER_GONE, is_on_paper
from games.refusals import Conflict
from games.sentences import Sentence
from players.folding import tidy_name
from players.models import Club, Membership, Role
from players.roster import Roster


def add_members(club: Club, names: Sequence[str]) -> list[Membership]:
    """Add members without a login. A name that the club has already is skipped."""
    with transaction.atomic():
        roster = Roster.locked(None, club)
        new = [roster.player_named(name) for name in names if roster.find(name) is None]
        roster.save()
        return list(club.memberships.filter(player__in=new))


def change_member(member: Membership, *, name: str, role: str) -> None:
    with transaction.atomic():
        roster = Roster.locked(None, member.club)
        if (stored := Membership.objects.filter(id=member.id).first()) is None:
            raise Conflict(Code.MEMBER_GONE, MEMBER_GONE)
        if roster.find(name) not in (None, stored.player):
            message = Sentence(
                "The club has a member of that name. If they are one person, merge them."
            )
            raise Conflict(Code.DUPLICATE_NAME, message)
        if role != stored.role:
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
    _withdraw_organiser_links(member)
    member.role = role
    member.save(update_fields=["role"])


def _withdraw_organiser_links(member: Membership) -> None:
    if member.role == Role.ORGANISER:
        # A departing organiser has seen these links, and could use one to regain the role.
        member.club.invitations.filter(role=Role.ORGANISER, used_by=None).delete()


def has_games(member: Membership) -> bool:
    return member.player.seats.filter(game__club=member.club_id).exists()


def remove_member(member: Membership) -> None:
    with transaction.atomic():
        Club.objects.lock(member.club_id)
        if has_games(member):
            message = Sentence(
                "%(name)s has games. Make them a former member instead.", name=member.name
            )
            raise Conflict(Code.HAS_GAMES, message)
        _withdraw_organiser_links(member)
        member.delete()
        if is_on_paper(member):
            member.player.delete()
