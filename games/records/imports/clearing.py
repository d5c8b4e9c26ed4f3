"""Deleting the rows of a batch that was abandoned or withdrawn, in short steps."""

from uuid import UUID

from django.db.models import Exists, OuterRef, Q

from games.models import Game, ImportedGame, PendingCorrection, RememberedName, Status
from games.records.imports import batches, correcting
from games.records.imports.destinations import Destination
from games.records.imports.stored_games import games_of
from players.models import Batch, Membership, Player
from players.steps import ROWS_AT_ONCE, delete_in_steps

ROWS_A_STEP = 800
_PLAYERS_A_STEP = 100


def clear(batch: Batch, destination: Destination) -> None:
    while game_ids := _next_games(batch):
        with batches.step(batch, destination):
            _delete_games(game_ids, batch, destination)
    for model in (ImportedGame, RememberedName):
        delete_in_steps(model.with_hidden.filter(batch=batch))
    delete_in_steps(PendingCorrection.objects.filter(batch=batch))
    if batch.state == Batch.State.WITHDRAWN:
        _remove_unused_players(batch, destination)
        # It stays for its number.
        batches.close(batch)
    else:
        delete_in_steps(Player.with_hidden.filter(batch=batch), _PLAYERS_A_STEP)
        with batches.step(batch, destination):
            batch.delete()


def _next_games(batch: Batch) -> list[UUID]:
    games = Game.with_hidden.filter(batch=batch).values_list("id", "round_number", "move_number")
    game_ids, rows = [], 0
    for game_id, rounds, moves in games[:ROWS_AT_ONCE]:
        game_ids.append(game_id)
        # Roughly, with seats, bids and cards.
        if (rows := rows + 8 + 5 * rounds + moves) >= ROWS_A_STEP:
            break
    return game_ids


def _delete_games(game_ids: list[UUID], batch: Batch, destination: Destination) -> None:
    # These locks come after the destination's, against the usual order, so they must not wait.
    free = Game.with_hidden.select_for_update(skip_locked=True).filter(id__in=game_ids, batch=batch)
    games = Game.with_hidden.filter(id__in=list(free.values_list("id", flat=True)))
    if batch.state == Batch.State.WITHDRAWN:
        # A change that was made while the undo checked is kept, as if it had come after it.
        revised = Exists(correcting.in_force().filter(game=OuterRef("id")))
        changed = Q(revised) & ~Q(status=Status.CANCELLED)
        if batch.league_id is None:
            changed |= Q(club__isnull=False)
        if games.filter(changed).update(batch=None):
            destination.recount()
    game_ids = list(games.filter(batch=batch).values_list("id", flat=True))
    destination.release(game_ids)
    Game.with_hidden.filter(id__in=game_ids).only("id").delete()


def _remove_unused_players(batch: Batch, destination: Destination) -> None:
    # Also those of an earlier undo, who stayed because this import had seated them meanwhile.
    added = Player.objects.filter(
        batch__state=Batch.State.WITHDRAWN, batch__scope=destination.scope
    )
    if not (ids := list(added.values_list("id", flat=True))):
        return
    # An undo on a sheet can bring back a player who is only in its history.
    history = correcting.in_force().filter(
        game__in=games_of(destination.roster()), changes__icontains='"player_id"'
    )
    in_history = {
        change["before"]["player_id"]
        for changes in history.values_list("changes", flat=True)
        for change in changes
        if change["part"] == "seat" and change["before"]
    }
    ids = [each for each in ids if str(each) not in in_history]
    for start in range(0, len(ids), _PLAYERS_A_STEP):
        some = ids[start : start + _PLAYERS_A_STEP]
        free = Player.objects.filter(id__in=some, user=None, deleted=False, seats=None)
        with batches.step(batch, destination):
            unused = list(destination.unused(free).values_list("id", flat=True))
            Membership.objects.filter(player__in=unused).delete()
            Player.objects.filter(id__in=unused).delete()
