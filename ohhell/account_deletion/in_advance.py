"""Deleting the bulk of a large account in short steps, ahead of the transaction that does the rest.

Nobody else can see what goes here. If this is cut short, the login is still there, and deleting
it again carries on.
"""

from collections.abc import Iterator
from contextlib import suppress
from uuid import UUID

from django.db.models import Q, QuerySet

from games.leagues.groups import release_many_games
from games.models import OPEN, Game, IdempotencyKey, Import, Kind, Review, Revision
from games.records.imports.batches import Overtaken
from games.records.imports.destinations import destination_of
from games.records.imports.files import discard_imports
from games.records.imports.finishing import resume
from ohhell.account_deletion import admin_log, clubs, sheets
from players.models import Batch, Player
from players.steps import delete_in_steps, short_step

# Rounds, each with its bids and tricks, are most of what deleting a game costs.
ROUNDS_AT_ONCE = 200
NAMES_AT_ONCE = 100
# An account with no more than this is deleted in a single transaction.
FEW = 10


def delete_what_is_private(player: Player) -> None:
    for club in clubs.groups_to_delete(player):
        release_many_games(club, player)
    own = Game.objects.filter(Q(owner=player) | Q(id__in=player.seats.values("game")))
    is_large = own[: FEW + 1].count() > FEW or player.kept_players.count() > FEW
    imports = Import.with_hidden.filter(owner=player)
    if not (is_large or imports.filter(batch__wake_at__isnull=False).exists()):
        return
    if imports.exists():
        _stop_imports(player, imports)
    _delete_games(player)
    _delete_unused_names(player)
    delete_in_steps(IdempotencyKey.objects.filter(player=player))
    delete_in_steps(Review.objects.filter(seat__player=player), at_once=50)


def _stop_imports(player: Player, imports: QuerySet[Import]) -> None:
    """One that went on would leave all of its games, shown or hidden, to the last transaction."""
    with short_step():
        # An import's step takes this lock before its own row's.
        Player.objects.select_for_update(no_key=True).get(id=player.id)
        batch_ids = list(imports.values_list("batch", flat=True))
        discard_imports(imports)
    unfinished = Batch.objects.filter(id__in=batch_ids, league_id=None, wake_at__isnull=False)
    for batch in unfinished.exclude(state=Batch.State.SHOWN):
        # A worker may be clearing it too, and get to the end first.
        with suppress(Overtaken):
            resume(batch, destination_of(batch))


def _delete_games(player: Player) -> None:
    # The deletion itself leaves open tables, so that workers and streams hear of it.
    private = sheets.seen_by_nobody_but(player).exclude(kind=Kind.ONLINE, status__in=OPEN)
    own = private.filter(Q(owner=player) | Q(id__in=player.seats.values("game")))
    for ids in _batches(list(own.values_list("id", "round_number", "revision"))):
        with short_step():
            # Someone may have joined since, and cannot while the rows are locked.
            games = Game.objects.filter(id__in=ids).order_by("id")
            list(games.select_for_update().values_list("id"))
            private.filter(id__in=ids).delete()


def _batches(games: list[tuple[UUID, int, int]]) -> Iterator[list[UUID]]:
    ids: list[UUID] = []
    weight = 0
    for game_id, rounds, revisions in games:
        ids.append(game_id)
        weight += 2 + rounds + revisions // 10
        if weight >= ROUNDS_AT_ONCE:
            yield ids
            ids, weight = [], 0
    if ids:
        yield ids


def _delete_unused_names(player: Player) -> None:
    """A name that a remaining sheet or its history holds is replaced later instead."""
    unused = player.kept_players.filter(user=None, seats=None, memberships=None)
    written_on = Q(owner=player) | Q(id__in=Revision.objects.filter(author=player).values("game"))
    changes = sheets.seat_changes(Game.objects.filter(written_on))
    in_history = {each for _, before, after in changes for each in (before, after)}
    ids = [each for each in unused.values_list("id", flat=True) if each not in in_history]
    for start in range(0, len(ids), NAMES_AT_ONCE):
        batch = ids[start : start + NAMES_AT_ONCE]
        with short_step():
            admin_log.forget_rows(Player, batch)
            unused.filter(id__in=batch).delete()
