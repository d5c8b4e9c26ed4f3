"""Joining a club through an invitation link, and leaving it."""

from uuid import UUID

from django.conf import settings
from django.core import signing
from django.db import transaction
from django.urls import reverse
from django.utils import timezone

from games.codes import Code
from games.leagues.members import free_name, require_other_organiser, withdraw_organiser_links
from games.leagues.merging import MEMBER_GONE, claim, is_on_paper, lock_history
from games.refusals import Conflict, Missing, Refusal
from games.sentences import Sentence
from players.models import Club, Invitation, Membership, Player, Role

_SALT = "club-invitation"
_INVALID = Sentence(
    "This link is incomplete, has expired or was already used. Ask the club for a new one."
)


def invite(
    club: Club,
    member: Membership | None = None,
    *,
    role: str = Role.MEMBER,
    lets_pick: bool = False,
) -> Invitation:
    """With `member`, a link to claim their results."""
    if lets_pick and member is not None:
        message = Sentence("A link is for one member, or lets people pick their name; not both.")
        raise Refusal(Code.INVALID, message, "lets_pick")
    with transaction.atomic():
        Club.objects.lock(club.id)
        if member is not None:
            if (member := club.memberships.filter(id=member.id).first()) is None:
                raise Conflict(Code.MEMBER_GONE, MEMBER_GONE)
            _require_unclaimed(member)
            # A new link withdraws the earlier ones, in case one was sent to the wrong person.
            member.invitations.filter(used_by=None).delete()
        return club.invitations.create(member=member, role=role, lets_pick=lets_pick)


def invitation_token(invitation: Invitation) -> str:
    return signing.Signer(salt=_SALT).sign(invitation.id.hex)


def invitation_link(invitation: Invitation) -> str:
    # The token goes in the query string, because paths are logged and query strings are not.
    return f"{settings.PUBLIC_URL}{reverse('join_club')}?token={invitation_token(invitation)}"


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


def names_to_pick(invitation: Invitation) -> list[Membership]:
    """The members whom someone who opens the link may say that they are."""
    members = invitation.club.memberships.current().select_related("player")
    return list(filter(is_on_paper, members)) if invitation.lets_pick else []


def require_claimable(invitation: Invitation, player: Player | None) -> None:
    if invitation.member is not None and invitation.member.player != player:
        _require_unclaimed(invitation.member)


def _require_unclaimed(member: Membership) -> None:
    if not is_on_paper(member):
        message = Sentence("The results of %(name)s belong to another login.", name=member.name)
        raise Conflict(Code.ALREADY_CLAIMED, message)


def accept_invitation(token: str, player: Player, member_id: UUID | None = None) -> Membership:
    """Join the club, with the results of the invitation's member or the one picked. Idempotent."""
    with transaction.atomic():
        invitation = find_invitation(token, player)
        club, claimed = invitation.club, _member_to_claim(invitation, member_id)
        if involved := [*filter(None, [claimed]), *club.memberships.filter(player=player)]:
            lock_history(*involved)
        Club.objects.lock(club.id)
        invitation = find_invitation(token, player)
        member = club.memberships.filter(player=player).first()
        if member is not None and invitation.used_by_id is not None:
            return member
        if invitation.works_once:
            invitation.used_by = player
            invitation.save(update_fields=["used_by"])
        if claimed is not None and claimed != member:
            _require_unclaimed(claimed)
            if member is not None and invitation.member is None:
                _require_first_pick(member)
            claim(claimed, player, member)
            member = claimed
        elif member is None:
            club.require_room_for(1)
            member = Membership(club=club, player=player, name=free_name(club, player.name))
        if member.role != Role.ORGANISER:
            member.role = invitation.role
        member.save()
        return member


def _member_to_claim(invitation: Invitation, picked: UUID | None) -> Membership | None:
    if picked is None or picked == invitation.member_id:
        return invitation.member
    if not invitation.lets_pick:
        raise Refusal(Code.INVALID, Sentence("This link lets nobody pick a name."), "member_id")
    if (member := invitation.club.memberships.current().filter(id=picked).first()) is None:
        raise Conflict(Code.MEMBER_GONE, MEMBER_GONE)
    return member


def _require_first_pick(own: Membership) -> None:
    """Someone who picks again means to mend a mistake, not to be both."""
    if own.club.merges.filter(member_id=own.id, login_moved=True).exists():
        message = Sentence(
            "You are in this club as %(name)s. If that is wrong, undo it under Members first.",
            name=own.name,
        )
        raise Conflict(Code.ALREADY_CLAIMED, message)


def leave_club(club: Club, player: Player) -> None:
    """Make the player a former member, whose results stay. Idempotent."""
    with transaction.atomic():
        Club.objects.lock(club.id)
        for member in club.memberships.filter(player=player):
            require_other_organiser(member)
            withdraw_organiser_links(member)
            member.role = Role.FORMER
            member.save(update_fields=["role"])
