"""Making one member of two entries, and giving a paper player's history to their login."""

from django.db import transaction

from games.leagues.models import Season
from games.leagues.ratings import disown_work_in_progress, mark_stale
from games.models import Game
from games.records.paper.reseating import replace_player
from games.refusals import Conflict
from players.models import Club, Membership, Player


def merge_members(kept: Membership, extra: Membership) -> None:
    """`kept` gets everything of `extra`'s, which goes. If only `extra` has a login, that too."""
    with transaction.atomic():
        lock_history(kept, extra)
        if kept.id == extra.id or kept.club_id != extra.club_id:
            raise Conflict("invalid", "Choose two members of one club.")
        if not (is_on_paper(kept) or is_on_paper(extra)):
            message = "Both have a login of their own, and two logins cannot be made one."
            raise Conflict("two_logins", message)
        _require_apart(kept, extra)
        for league in kept.club.leagues.order_by("id"):
            disown_work_in_progress(league.id)
            mark_stale(league.id)
        extra.attendances.exclude(night__attendances__member=kept).update(member=kept)
        other = extra.player
        if is_on_paper(extra):
            extra.delete()
            _absorb(kept.club, other, kept.player)
        else:
            kept.role = extra.role
            extra.delete()
            give_to_login(kept, other)


def give_to_login(member: Membership, player: Player) -> None:
    """After `lock_history`, for a member on paper and a login that is not in the club."""
    written, member.player = member.player, player
    member.save()
    # What other links promised is no longer there to claim.
    member.invitations.filter(used_by=None).delete()
    _absorb(member.club, written, player)


def is_on_paper(member: Membership) -> bool:
    """A deleted account's games are not there to be claimed."""
    return member.player.user_id is None and not member.player.deleted


def lock_history(*members: Membership) -> None:
    """Lock the members' games and then their club, and read them again."""
    club = members[0].club_id
    games = Game.objects.filter(club=club, seats__player__in=[each.player_id for each in members])
    list(games.order_by("id").select_for_update(of=["self"], no_key=True).values_list("id"))
    Club.objects.lock(club)
    try:
        for member in members:
            member.refresh_from_db()
    except Membership.DoesNotExist:
        raise Conflict("member_gone", "That member has just been merged or removed.") from None


def _require_apart(one: Membership, other: Membership) -> None:
    games = one.club.games.filter(seats__player=one.player_id)
    if together := games.filter(seats__player=other.player_id).first():
        raise Conflict(
            "played_together",
            f"{one} and {other} played at one table on {together.played_on}, so they are two "
            "people. If that is a mistake, correct the game first.",
        )
    seasons = Season.objects.filter(league__club=one.club_id).order_by("id")
    for season in seasons.select_for_update(of=["self"], no_key=True):
        seated = season.results.counted().values("game__seats__player")
        if season.closed and all(
            seated.filter(game__seats__player=member.player_id).exists() for member in (one, other)
        ):
            message = f"Both are in the standings of {season}, which is closed. Reopen it first."
            raise Conflict("season_closed", message)


def _absorb(club: Club, written: Player, player: Player) -> None:
    replace_player(club.games.all(), written, player)
    written.delete()
