"""Replacing an ended game's events and played cards by a pack, which takes far less space."""

import logging
from datetime import timedelta
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone

from games.models import Event, Game, Pack, PlayedCard
from games.models.games import AWAITS_COMPACTION, END_TIME
from games.packing import StoredEvent, pack_cards, pack_events, unpack_cards, unpack_events
from games.stored_rounds import played_cards
from players.locks import lock_rows
from players.steps import short_step

logger = logging.getLogger(__name__)

# By then the table's streams have sent the end, and have not had to unpack anything.
COMPACT_AFTER = timedelta(seconds=30)
# Beat starts a run every ten seconds, so a long backlog takes a part of a core and not all of it.
GAMES_A_RUN = 50


def due_games() -> QuerySet[Game]:
    """The latest come first, so that a backlog holds up no game that has just ended."""
    ended = Game.objects.filter(AWAITS_COMPACTION).alias(end_time=END_TIME)
    return ended.filter(end_time__lte=timezone.now() - COMPACT_AFTER).order_by("-end_time")


def compact_due_games() -> None:
    for game_id, last_event in due_games().values_list("id", "last_event")[:GAMES_A_RUN]:
        _compact(game_id, last_event)


def _compact(game_id: UUID, last_event: int) -> None:
    # Two kinds of event stay rows. One that names a player must follow that player's account. The
    # last one shows every reader who is behind it that rows are missing, at no extra query.
    events = Event.objects.filter(game=game_id, seq__lt=last_event, player=None)
    # These rows no longer change, so they are packed before the lock is taken.
    try:
        pack = _checked_pack(game_id, events)
    except (ArithmeticError, TypeError, ValueError):
        # Left due, a damaged game would be tried for ever, and enough of them would stop the rest.
        logger.exception("game=%s could not be packed, and keeps its rows", game_id)
        pack = None
    with short_step():
        game = Game.with_hidden.filter(AWAITS_COMPACTION, id=game_id)
        if not lock_rows(game):
            # It was deleted, or another worker came first and the pack may be incomplete.
            return
        if pack is not None:
            pack.save(force_insert=True)
            events.delete()
            PlayedCard.objects.filter(round__game=game_id).delete()
        game.update(compacted_at=timezone.now())


def _checked_pack(game_id: UUID, rows: QuerySet[Event]) -> Pack:
    events = list(map(StoredEvent._make, rows.order_by("seq").values_list(*StoredEvent._fields)))
    cards = played_cards(game_id)
    packed_events, packed_cards = pack_events(events), pack_cards(cards)
    if unpack_events(packed_events) != events or unpack_cards(packed_cards) != cards:
        raise ValueError("The pack does not unpack to the rows that it was made from.")
    return Pack(game_id=game_id, events=packed_events, cards=packed_cards)
