"""Giving everything of a guest's to the account that they log in to."""

from django.db import transaction
from django.db.models import Q, QuerySet

from games.events.announcements import announce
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
from games.online.lobby import introduce_again
from games.online.position import changing
from games.records.paper.claims import hand_over_claims
from games.records.paper.reseating import replace_player
from players.accounts import player_of
from players.models import Player, User


def hand_over(guest: User, account: User) -> None:
    """Move a guest's games to the account and delete the guest. Anyone else is left alone."""
    if not guest.is_guest or guest == account:
        return
    new = player_of(account)
    with transaction.atomic():
        if (old := _lock(guest, new)) is None:
            return
        _move_seats(old, new)
        _move_the_rest(old, new)
        # Detach the player first, because deleting a login erases its player's data.
        old.user, old.keeper = None, new
        old.save(update_fields=["user", "keeper"])
        User.objects.filter(pk=guest.pk).delete()
        # A player has one seat a game. Where both sat, the guest's stays as a written-down name.
        if not (old.seats.exists() or old.memberships.exists()):
            old.delete()
        transaction.on_commit(lambda: announce([new.id]))


def _lock(guest: User, new: Player) -> Player | None:
    """The guest's player, unless a racing request has just handed it over or made it an account."""
    still_a_guest = Player.objects.filter(user=guest, user__is_guest=True)
    if (old := still_a_guest.first()) is None:
        return None
    games = Game.objects.filter(Q(id__in=Game.objects.of(old)) | Q(owner=old))
    # Games come before players, as in a join. The second pass gets a game joined in between.
    for rows in (games, Player.objects.filter(id__in=[old.id, new.id]), games):
        list(rows.order_by("id").select_for_update(no_key=True).values_list("id"))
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
    old.imports.update(owner=new)
    for model in (RememberedName, RememberedReading):
        model.objects.filter(owner=old).update(owner=new)
    RememberedName.objects.filter(player=old).update(player=new)
    Revision.objects.filter(author=old).update(author=new)
    taken = IdempotencyKey.objects.filter(player=new).values("key")
    IdempotencyKey.objects.filter(player=old).exclude(key__in=taken).update(player=new)
