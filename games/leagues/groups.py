"""A club that anyone can start, with a league and a season made for it."""

from collections.abc import Mapping, Sequence
from typing import Any
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext

from games.codes import Code
from games.game_batches import are_many, change_in_steps
from games.leagues.members import add_members
from games.leagues.merging import delete_unless_seated, rate_again
from games.leagues.models import League, Night, Result, Season
from games.leagues.models.leagues import NO_END, NO_START
from games.leagues.ratings import disown_work_in_progress
from games.leagues.table_rules import require_playable
from games.models import Game, Kind
from games.refusals import Conflict, Forbidden
from games.sentences import Sentence
from players.folding import fold, tidy_name
from players.locks import lock_rows
from players.models import Club, Player, Role


def start_group(
    founder: Player,
    name: str,
    members: Sequence[str],
    *,
    my_name: str = "",
    time_zone: str = "UTC",
    rules: Mapping[str, Any] | None = None,
) -> Club:
    """The founder organises it as `my_name`, or as themselves. That name may be on the list."""
    if not settings.OPEN_CLUBS:
        raise Forbidden(Code.CLUBS_CLOSED, Sentence("On this server, only its admin starts clubs."))
    name, my_name = tidy_name(name), my_name or founder.name
    my_name = next((each for each in members if fold(each) == fold(my_name)), my_name)
    with transaction.atomic():
        _require_room_for_a_club(founder)
        club = Club.objects.create(
            name=name,
            founder=founder,
            time_zone=time_zone,
            member_limit=settings.MEMBERS_PER_OPEN_CLUB,
        )
        club.memberships.create(player=founder, name=tidy_name(my_name), role=Role.ORGANISER)
        add_members(club, members)
        league = League(club=club, name=name, rules=dict(rules or {}))
        require_playable(league)
        league.save()
        # Without a first or last day, so that old sheets fit and next year needs no set-up.
        league.seasons.create(name=gettext("All games"), starts_on=NO_START, ends_on=NO_END)
        return club


def _require_room_for_a_club(founder: Player) -> None:
    Player.objects.select_for_update(no_key=True).get(pk=founder.pk)
    if settings.THROTTLE and founder.founded_clubs.count() >= settings.CLUBS_PER_ACCOUNT:
        message = Sentence("One account can start %(most)s clubs.", most=settings.CLUBS_PER_ACCOUNT)
        raise Conflict(Code.TOO_MANY_CLUBS, message)


def change_club(club: Club, **changes: str) -> None:
    """A league that is named after its club goes on being so."""
    with transaction.atomic():
        earlier = Club.objects.lock(club.id).name
        vars(club).update(changes)
        club.name = tidy_name(club.name)
        club.save(update_fields=list(changes))
        if "name" in changes and club.leagues.count() == 1:
            club.leagues.filter(name=earlier).update(name=club.name)


def change_league(league: League, **changes: Any) -> None:
    with transaction.atomic():
        Club.objects.lock(league.club_id)
        league.refresh_from_db()
        vars(league).update(changes)
        league.name = tidy_name(league.name)
        if "name" in changes:
            require_free_league_name(league.club, league, league.name)
        if changes.keys() & {"rules", "decks"}:
            require_playable(league)
        league.save()


def require_free_league_name(club: Club, league: League, name: str) -> None:
    taken = club.leagues.exclude(id=league.id).values_list("name", flat=True)
    if fold(name) in map(fold, taken):
        message = Sentence("The club has a league of that name already.")
        raise Conflict(Code.DUPLICATE_NAME, message, "name")


def delete_own_group(club: Club, organiser: Player) -> None:
    if club.founder_id is None:
        message = Sentence("The server's admin made this club, and only they can delete it.")
        raise Forbidden(Code.PERMISSION_DENIED, message)
    release_many_games(club, organiser)
    with transaction.atomic():
        _lock_with_games(club)
        _require_alone(club, organiser)
        delete_club(club, organiser)


def _require_alone(club: Club, organiser: Player) -> None:
    if club.memberships.current().exclude(player=organiser).exclude(player__user=None).exists():
        message = Sentence("Other people with a login are still in this club.")
        raise Conflict(Code.HAS_MEMBERS, message)


def release_many_games(club: Club, heir: Player) -> None:
    """The bulk of deleting a large group, in steps. If it is cut short, the group remains."""

    def release(ids: list[UUID]) -> None:
        # The lock finds nothing if another request has deleted the club meanwhile.
        if Club.objects.filter(id=club.id).select_for_update(no_key=True).first():
            _require_alone(club, heir)
            rate_again(club)
            Result.objects.filter(game__in=ids, season__league__club=club).delete()
            _release(Game.objects.filter(id__in=ids, club=club), heir)

    if are_many(club.games.all()):
        change_in_steps(club.games.all(), release)


def _release(games: QuerySet[Game], heir: Player | None) -> None:
    sheets = games.filter(kind=Kind.PAPER, owner=None)
    if heir is not None:
        heir.scored_games.add(*sheets.only("id"))
    sheets.update(owner=heir)
    games.update(club=None, started_for_club=False)


def delete_club(club: Club, heir: Player | None = None) -> None:
    """No game is lost: its sheets and their names go to the heir, who by default is the founder."""
    heir = heir or club.founder
    with transaction.atomic():
        _lock_with_games(club)
        for league in club.leagues.order_by("id"):
            disown_work_in_progress(league.id)
        Result.objects.filter(season__league__club=club).delete()
        Night.objects.filter(season__league__club=club).delete()
        Season.objects.filter(league__club=club).delete()
        club.leagues.all().delete()
        _release(club.games.all(), heir)
        written = list(Player.objects.filter(memberships__club=club, user=None, deleted=False))
        club.memberships.all().delete()
        Player.objects.filter(id__in=[player.id for player in written]).update(keeper=heir)
        for player in written:
            delete_unless_seated(player)
        club.delete()


def _lock_with_games(club: Club) -> None:
    lock_rows(club.games.all())
    Club.objects.lock(club.id)
