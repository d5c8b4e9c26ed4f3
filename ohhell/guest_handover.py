"""Giving everything of a guest's to the account that they log in to."""

from functools import partial
from uuid import UUID

from django.db import transaction
from django.db.models import Q, QuerySet

from games.bot_accounts import has_history
from games.chat.personal_data import hand_over_chat
from games.codes import Code
from games.events.announcements import announce
from games.game_batches import are_many, change_in_steps
from games.leagues.models import Result, Season
from games.models import (
    OPEN,
    Event,
    EventType,
    Game,
    IdempotencyKey,
    Kind,
    RememberedName,
    RememberedReading,
    Revision,
    Status,
)
from games.online.absence import leave_game, reclaim_seat
from games.online.arrangements import hand_over_arrangements
from games.online.lobby import introduce_again
from games.online.position import changing
from games.push.preferences import hand_over_settings
from games.records.paper.claims import hand_over_claims
from games.records.paper.reseating import replace_player
from games.refusals import Conflict
from games.sentences import Sentence
from games.tournaments.personal_data import hand_over_entries
from players.accounts import player_of
from players.locks import lock_rows
from players.models import Player, User


def hand_over(guest: User, account: User) -> None:
    """Move a guest's games to the account and delete the guest. Anyone else is left alone."""
    if not guest.is_guest or guest == account:
        return
    require_possible(guest, account)
    new = player_of(account)
    sheets = Game.objects.filter(owner__user=guest, kind=Kind.PAPER, club=None)
    if are_many(sheets):
        change_in_steps(sheets, partial(_move_sheets, guest, new))
    with transaction.atomic():
        if (old := _lock(guest, new)) is None:
            return
        # Again, because the account may have been marked or the guest seated before the lock.
        require_possible(guest, account)
        _move_seats(old, new)
        _move_the_rest(old, new)
        hand_over_settings(guest, account)
        # Detach the player first, because deleting a login erases its player's data.
        old.user, old.keeper = None, new
        old.save(update_fields=["user", "keeper"])
        User.objects.filter(pk=guest.pk).delete()
        # A player has one seat a game. Where both sat, the guest's stays as a written-down name.
        if not (old.seats.exists() or old.memberships.exists()):
            old.delete()
        transaction.on_commit(lambda: announce([new.id]))


def require_possible(guest: User, account: User) -> None:
    """A bot account takes no person's games, and a login without them would lose them."""
    if (
        guest.is_guest
        and Player.objects.filter(user=account, bot_account=True).exists()
        and has_history(player_of(guest))
    ):
        message = Sentence(
            "That is a bot account, so your games as a guest cannot move to it. "
            "Create an account to keep them first, or log in from a private window."
        )
        raise Conflict(Code.BOT_ACCOUNT, message)


def _move_sheets(guest: User, new: Player, ids: list[UUID]) -> None:
    """A part of a large handover, made ahead of the transaction that does the rest."""
    both = Player.objects.filter(Q(user=guest, user__is_guest=True) | Q(id=new.id))
    locked = both.order_by("id").select_for_update(of=["self"], no_key=True)
    if (old := next((each for each in locked if each != new), None)) is None:
        return
    # The names go first, or a guest who expired after a crash would take them off these sheets.
    old.kept_players.update(keeper=new)
    sheets = Game.objects.filter(id__in=ids, club=None).exclude(seats__player=new)
    ids = list(sheets.values_list("id", flat=True))
    sheets = Game.objects.filter(id__in=ids)
    replace_player(sheets, old, new)
    sheets.update(owner=new)
    scoring = Game.scorers.through.objects.filter(game__in=ids)
    scoring.filter(player=old, game__in=scoring.filter(player=new).values("game")).delete()
    scoring.filter(player=old).update(player=new)
    Event.objects.filter(game__in=ids, player=old).update(player=new)
    Revision.objects.filter(game__in=ids, author=old).update(author=new)


def _lock(guest: User, new: Player) -> Player | None:
    """The guest's player, unless a racing request has just handed it over or made it an account."""
    still_a_guest = Player.objects.filter(user=guest, user__is_guest=True)
    if (old := still_a_guest.first()) is None:
        return None
    twice = new.entries.filter(tournament__in=old.entries.values("tournament")).values("game")
    counted = Result.objects.filter(counting__tournament__entries__game__in=twice)
    affected = Q(id__in=twice) | Q(id__in=counted.values("game"))
    games = Game.objects.filter(Q(id__in=Game.objects.of(old)) | Q(owner=old) | affected)
    seasons = Season.objects.filter(id__in=counted.values("season"))
    # Games come before players, as in a join. The second pass gets a game joined in between.
    for rows in (games, seasons, Player.objects.filter(id__in=[old.id, new.id]), games):
        lock_rows(rows)
    return still_a_guest.first()


def _move_seats(old: Player, new: Player) -> None:
    shared = _seated(old).filter(id__in=_seated(new), kind=Kind.ONLINE, status__in=OPEN)
    for game in shared.order_by("id"):
        _give_up_second_seat(game, old, new)
    # If a club has both as members, its results stay as they are until an organiser merges them.
    old.memberships.exclude(club__in=new.memberships.values("club")).update(player=new)
    movable = _seated(old).exclude(id__in=_seated(new))
    movable = movable.exclude(club__in=old.memberships.values("club"))
    # The ids are read first, because moving the seats changes what the query finds.
    moved = list(movable.values_list("id", flat=True))
    replace_player(Game.objects.filter(id__in=moved), old, new)
    introduce_again(new, among=moved)
    # An undo must not bring back a seat for a player who is gone.
    left = Game.objects.filter(Q(owner=old) | Q(scorers=old)).exclude(id__in=_seated(old))
    replace_player(left, old, new)
    Event.objects.filter(player=old).exclude(game__in=_seated(old)).update(player=new)


def _seated(player: Player) -> QuerySet[Game]:
    return Game.objects.filter(id__in=player.seats.values("game"))


def _give_up_second_seat(game: Game, old: Player, new: Player) -> None:
    """The person goes on in the account's seat. The guest's is freed, or left to a bot."""
    if game.status == Status.WAITING:
        with changing(game.id) as position:
            if position.game.host == position.require_seat(old).number:
                position.game.host = position.require_seat(new).number
                position.log.add({"type": EventType.HOST_CHANGED, "seat": position.game.host})
    elif old.seats.filter(game=game, absence="").exists():
        reclaim_seat(game.id, new)
    leave_game(game.id, old)


def _move_the_rest(old: Player, new: Player) -> None:
    old.kept_players.update(keeper=new)
    old.owned_games.update(owner=new)
    new.scored_games.add(*old.scored_games.only("id"))
    old.scored_games.clear()
    hand_over_claims(old, new)
    hand_over_arrangements(old, new)
    hand_over_chat(old, new)
    hand_over_entries(old, new)
    old.imports.update(owner=new)
    for model in (RememberedName, RememberedReading):
        model.objects.filter(owner=old).update(owner=new)
    RememberedName.objects.filter(player=old).update(player=new)
    Revision.objects.filter(author=old).update(author=new)
    taken = IdempotencyKey.objects.filter(player=new).values("key")
    IdempotencyKey.objects.filter(player=old).exclude(key__in=taken).update(player=new)
