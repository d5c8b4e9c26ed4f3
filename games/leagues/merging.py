"""Merging two members into one, and giving a paper player's history to their login."""

from django.db import transaction

from games.codes import Code
from games.leagues.models import Season
from games.leagues.ratings import disown_work_in_progress, mark_stale
from games.models import Game
from games.records.paper.reseating import replace_player
from games.refusals import Conflict
from games.sentences import Sentence
from players.models import Club, Membership, Player

MEMBER_GONE = Sentence("That member has just been merged or removed.")


def merge_members(kept: Membership, extra: Membership) -> None:
    """Move `extra`'s games, nights and login (if it has one) to `kept`, and delete `extra`."""
    with transaction.atomic():
        lock_history(kept, extra)
        if kept.id == extra.id or kept.club_id != extra.club_id:
            raise Conflict(Code.INVALID, Sentence("Choose two members of one club."))
        if not (is_on_paper(kept) or is_on_paper(extra)):
            message = Sentence("Both have a login of their own, and two logins cannot be made one.")
            raise Conflict(Code.TWO_LOGINS, message)
        _require_mergeable(kept, extra)
        for league in kept.club.leagues.order_by("id"):
            disown_work_in_progress(league.id)
            mark_stale(league.id)
        extra.attendances.exclude(night__attendances__member=kept).update(member=kept)
        other = extra.player
        if is_on_paper(extra):
            extra.delete()
            _move_games_and_delete(kept.club, other, kept.player)
        else:
            kept.role = extra.role
            extra.delete()
            give_to_login(kept, other)


def give_to_login(member: Membership, player: Player) -> None:
    """Give a member without a login to a player outside the club. Call `lock_history` first."""
    written, member.player = member.player, player
    member.save()
    # The member is claimed now, so withdraw any other claim link for them.
    member.invitations.filter(used_by=None).delete()
    _move_games_and_delete(member.club, written, player)


def is_on_paper(member: Membership) -> bool:
    """Whether the member never had a login. A deleted account's games cannot be claimed."""
    return member.player.user_id is None and not member.player.deleted


def lock_history(*members: Membership) -> None:
    """Lock the members' games and then their club, and reload the members."""
    club = members[0].club_id
    games = Game.objects.filter(club=club, seats__player__in=[each.player_id for each in members])
    list(games.order_by("id").select_for_update(of=["self"], no_key=True).values_list("id"))
    Club.objects.lock(club)
    try:
        for member in members:
            member.refresh_from_db()
    except Membership.DoesNotExist:
        raise Conflict(Code.MEMBER_GONE, MEMBER_GONE) from None


def _require_mergeable(one: Membership, other: Membership) -> None:
    games = one.club.games.filter(seats__player=one.player_id)
    if together := games.filter(seats__player=other.player_id).first():
        message = Sentence(
            "%(name)s and %(other)s played at one table on %(played_on)s, so they are two "
            "people. If that is a mistake, correct the game first.",
            name=one.name,
            other=other.name,
            played_on=together.played_on,
        )
        raise Conflict(Code.PLAYED_TOGETHER, message)
    seasons = Season.objects.filter(league__club=one.club_id).order_by("id")
    for season in seasons.select_for_update(of=["self"], no_key=True):
        seated = season.results.counted().values("game__seats__player")
        if season.closed and all(
            seated.filter(game__seats__player=member.player_id).exists() for member in (one, other)
        ):
            message = Sentence(
                "Both are in the standings of %(season)s, which is closed. Reopen it first.",
                season=season.name,
            )
            raise Conflict(Code.SEASON_CLOSED, message)


def _move_games_and_delete(club: Club, written: Player, player: Player) -> None:
    replace_player(club.games.all(), written, player)
    written.delete()
