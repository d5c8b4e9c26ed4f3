"""Joining a club through an invitation link, and leaving it."""

from itertools import count

from django.conf import settings
from django.core import signing
from django.db import transaction
from django.urls import reverse
from django.utils import timezone

from games.codes import Code
from games.leagues.merging import give_to_login, is_on_paper, lock_history, merge_members
from games.refusals import Conflict, Missing
from games.sentences import Sentence
from players.folding import NAME_LENGTH, fold
from players.models import Club, Invitation, Membership, Player, Role

_SALT = "club-invitation"
_INVALID = Sentence(
    "This link is incomplete, has expired or was already used. Ask the club for a new one."
)


def invitation_link(invitation: Invitation) -> str:
    # The token goes in the query string, because paths are logged and query strings are not.
    token = signing.Signer(salt=_SALT).sign(invitation.id.hex)
    return f"{settings.PUBLIC_URL}{reverse('join_club')}?token={token}"


def find_invitation(token: str, player: Player | None = None) -> Invitation:
    """The token's invitation, if it has not expired and nobody but this player has used it."""
    try:
        invitation_id = signing.Signer(salt=_SALT).unsign(token)
    except signing.BadSignature:
        raise Missing(_INVALID) from None
    found = Invitation.objects.filter(id=invitation_id, expires_at__gt=timezone.now())
    invitation = found.select_related("club", "member__player").first()
    if invitation is None or invitation.used_by_id not in (None, player and player.id):
        raise Missing(_INVALID)
    # Someone who has left the club cannot rejoin with the link that they used before.
    current = invitation.club.memberships.current()
    if invitation.used_by_id and not current.filter(player=invitation.used_by_id).exists():
        raise Missing(_INVALID)
    return invitation


def require_claimable(invitation: Invitation, player: Player | None) -> None:
    member = invitation.member
    if member is not None and member.player != player and not is_on_paper(member):
        message = Sentence("The results of %(name)s belong to another login.", name=member.name)
        raise Conflict(Code.ALREADY_CLAIMED, message)


def accept_invitation(token: str, player: Player) -> Membership:
    """Join the club, and take over the results of the invitation's member if any. Idempotent."""
    with transaction.atomic():
        invitation = find_invitation(token, player)
        club = invitation.club
        claimed = [invitation.member] if invitation.member else []
        if involved := [*claimed, *club.memberships.filter(player=player)]:
            lock_history(*involved)
        Club.objects.lock(club.id)
        invitation = find_invitation(token, player)
        own = club.memberships.filter(player=player).first()
        if own is not None and invitation.used_by_id is not None:
            return own
        require_claimable(invitation, player)
        if invitation.works_once:
            invitation.used_by = player
            invitation.save(update_fields=["used_by"])
        member = _claim(invitation.member, own, player) if invitation.member else own
        member = member or Membership(club=club, player=player, name=_free_name(club, player.name))
        if member.role != Role.ORGANISER:
            member.role = invitation.role
        member.save()
        return member


def _claim(member: Membership, own: Membership | None, player: Player) -> Membership:
    if member == own:
        return member
    if own is None:
        give_to_login(member, player)
    else:
        merge_members(member, own)
    return member


def _free_name(club: Club, name: str) -> str:
    """Add a number if the name is taken. Only an organiser may merge two members of one name."""
    taken = set(club.memberships.values_list("folded_name", flat=True))
    numbered = (f"{name[: NAME_LENGTH - 8]} ({number})" for number in count(2))
    return name if fold(name) not in taken else next(n for n in numbered if fold(n) not in taken)


def leave_club(club: Club, player: Player) -> None:
    """Make the player a former member, whose results stay. Idempotent."""
    with transaction.atomic():
        Club.objects.lock(club.id)
        organisers = club.memberships.filter(role=Role.ORGANISER, player__user__is_active=True)
        if list(organisers.values_list("player", flat=True)) == [player.id]:
            message = Sentence("Make someone else an organiser before you leave.")
            raise Conflict(Code.LAST_ORGANISER, message)
        club.memberships.filter(player=player).update(role=Role.FORMER)
