"""Merging two members into one, and giving a paper player's history to their login."""

from django.db import transaction

from games.bot_accounts import require_person
from games.codes import Code
from games.leagues.disputes import merge_notes
from games.leagues.models import Merge, Season
from games.leagues.ratings import disown_work_in_progress, mark_stale
from games.models import Game, Status
from games.records.paper.reseating import replace_player
from games.refusals import Conflict
from games.sentences import Sentence
from players.models import Club, Membership, Player, Role

MEMBER_GONE = Sentence("That member has just been merged or removed.")
_BOT_TAKES_NO_RESULTS = Sentence(
    "A bot account cannot take over a member's results. It can join as a new member."
)


def merge_members(kept: Membership, extra: Membership) -> Merge:
    """Move `extra`'s games, nights and login (if it has one) to `kept`, and delete `extra`."""
    with transaction.atomic():
        lock_history(kept, extra)
        if kept.id == extra.id or kept.club_id != extra.club_id:
            raise Conflict(Code.INVALID, Sentence("Choose two members of one club."))
        if not (is_on_paper(kept) or is_on_paper(extra)):
            message = Sentence("Both have a login of their own, and two logins cannot be made one.")
            raise Conflict(Code.TWO_LOGINS, message)
        for member in filter(has_left_with_login, (kept, extra)):
            raise left_club(member)
        if kept.player.bot_account or extra.player.bot_account:
            message = Sentence("A bot account cannot be merged with another member.")
            raise Conflict(Code.BOT_ACCOUNT, message)
        return _merge(kept, extra)


def claim(member: Membership, player: Player, own: Membership | None) -> None:
    """Give a member without a login to a player, with the `own` entry that they may have.

    Call `lock_history` first.
    """
    require_person(player, _BOT_TAKES_NO_RESULTS)
    adopts_name = has_default_name(player)
    if own is not None:
        merge = _merge(member, own)
    else:
        merge = _note(member, member.player)
        _give_to_login(member, player)
    if adopts_name:
        player.name, merge.adopted_name = member.name, True
        player.save(update_fields=["name"])
        merge.save(update_fields=["adopted_name"])


def has_default_name(player: Player) -> bool:
    """Someone who has played in public is known by that name, whether they chose it or not."""
    user = player.user
    is_default = user is not None and player.name in (user.username, user.generated_name)
    return is_default and not player.seats.filter(game__public=True).exists()


def _merge(kept: Membership, extra: Membership) -> Merge:
    _require_never_together(kept, extra)
    require_closed_standings_unchanged(kept, extra)
    rate_again(kept.club)
    nights = extra.attendances.exclude(night__attendances__member=kept)
    games = kept.club.games.filter(seats__player=extra.player_id)
    other, brings_login = extra.player, not is_on_paper(extra)
    merge = _note(
        kept,
        kept.player if brings_login else other,
        games=[str(game) for game in games.values_list("id", flat=True)],
        extra={
            "id": str(extra.id),
            "name": extra.name,
            "role": extra.role,
            "nights": [str(night) for night in nights.values_list("night", flat=True)],
            "remembered_names": list(extra.remembered_names.values_list("id", flat=True)),
        },
    )
    extra.remembered_names.update(member=kept)
    nights.update(member=kept)
    merge_notes(extra, kept)
    if brings_login:
        kept.role = extra.role
        extra.delete()
        _give_to_login(kept, other)
    else:
        extra.delete()
        _move_games(kept.club, other, kept.player)
    return merge


def _note(kept: Membership, written: Player, **extra: object) -> Merge:
    return kept.club.merges.create(
        member_id=kept.id,
        login_moved=written == kept.player,
        earlier_role=kept.role,
        paper_player_id=written.id,
        **extra,
    )


def _give_to_login(member: Membership, player: Player) -> None:
    written, member.player = member.player, player
    member.save()
    # The member is claimed now, so withdraw any other claim link for them.
    member.invitations.filter(used_by=None).delete()
    _move_games(member.club, written, player)


def _move_games(club: Club, written: Player, player: Player) -> None:
    """Nobody sits twice at one table, so `written` stays in a voided game that has them both."""
    shared = written.seats.filter(game__seats__player=player).values("game")
    replace_player(club.games.exclude(id__in=shared), written, player)
    delete_unless_seated(written)


def delete_unless_seated(written: Player) -> None:
    if not written.seats.exists():
        written.delete()


def is_on_paper(member: Membership) -> bool:
    """Whether the member never had a login. A deleted account's games cannot be claimed."""
    return member.player.user_id is None and not member.player.deleted


def has_left_with_login(member: Membership) -> bool:
    """Such a person gets no new results, because they could neither see nor dispute them."""
    return member.role == Role.FORMER and not is_on_paper(member)


def left_club(member: Membership) -> Conflict:
    message = Sentence("%(name)s has left the club, and gets no new results.", name=member.name)
    return Conflict(Code.LEFT_CLUB, message)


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


def rate_again(club: Club) -> None:
    for league in club.leagues.order_by("id"):
        disown_work_in_progress(league.id)
        mark_stale(league.id)


def _require_never_together(one: Membership, other: Membership) -> None:
    games = one.club.games.exclude(result__voided=True).exclude(status=Status.CANCELLED)
    games = games.filter(seats__player=one.player_id)
    if together := games.filter(seats__player=other.player_id).first():
        message = Sentence(
            "%(name)s and %(other)s played at one table on %(played_on)s, so they are two "
            "people. If that is a mistake, correct the game first.",
            name=one.name,
            other=other.name,
            played_on=together.played_on,
        )
        raise Conflict(Code.PLAYED_TOGETHER, message)


def require_closed_standings_unchanged(one: Membership, other: Membership) -> None:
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
