"""Starting a paper game."""

import secrets
from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import TypeAlias
from uuid import UUID, uuid4

from django.db import IntegrityError, transaction
from django.utils import timezone

from games.codes import Code
from games.events.log import EventLog
from games.models import EventType, Game, Kind, Seat
from games.records import storage
from games.records.paper.edits import Details, new_sheet
from games.records.paper.naming import Names
from games.records.paper.revisions import announce_end
from games.records.sheet import Sheet
from games.refusals import Conflict
from games.sentences import Sentence
from players.models import Player

PlayerIds: TypeAlias = Sequence[UUID | None]
"""By seat, who is meant by a name. With none, the name decides."""


def create_paper_game(
    owner: Player,
    names: Sequence[str],
    given: Details,
    *,
    public: bool,
    player_ids: PlayerIds = (),
    game_id: UUID | None = None,
) -> UUID:
    game = Game(id=game_id or uuid4(), kind=Kind.PAPER, owner=owner, public=public)
    start_game(game, owner, names, player_ids, given)
    return game.id


def start_game(
    game: Game, scorer: Player, names: Sequence[str], player_ids: PlayerIds, given: Details
) -> None:
    """Store an unsaved paper game, with players from the roster of its club or owner."""
    details = given.copy()
    game.largest_hand_chosen = "max_cards" in given.get("rules", {})
    if "played_on" not in details:
        now = timezone.now()
        local = game.club.local(now) if game.club else now
        details["played_on"] = local.date()
        if "totals" not in details:
            game.started_at = now
            details.setdefault("start_time", local.time().replace(microsecond=0))
    details.setdefault("first_dealer", secrets.randbelow(len(names)))
    with transaction.atomic():
        known = Names(game, scorer)
        players = [known.player(name, id, "names") for name, id in zip_longest(names, player_ids)]
        sheet = new_sheet(players, details)
        known.roster.save()
        store_sheet(game, sheet)
        known.note_claims()
        game.scorers.add(scorer)


def store_sheet(game: Game, sheet: Sheet) -> None:
    """Store a new paper game with all that is on its sheet, inside a transaction."""
    vars(game).update(storage.game_values(sheet))
    seats = [Seat(game=game, **values) for values in storage.seat_values(sheet)]
    log = EventLog(game)
    log.add({"type": EventType.GAME_STARTED})
    announce_end(log, seats)
    game.save(force_insert=True)
    seat_ids = [seat.id for seat in Seat.objects.bulk_create(seats)]
    storage.add_rounds(game, sheet, range(1, len(sheet.rounds) + 1), seat_ids)
    storage.add_adjustments(game, sheet, seat_ids)
    log.write()


def create_under_id(owner: Player, game_id: UUID, create: Callable[[], UUID]) -> UUID:
    """Call `create`, which stores a game with this id, unless the owner has done that before."""
    stored = Game.objects.filter(id=game_id)
    if not stored.exists():
        try:
            with transaction.atomic():
                return create()
        except IntegrityError:
            # A retry overtook the first request.
            if not stored.exists():
                raise
    if not stored.filter(kind=Kind.PAPER, owner=owner).exists():
        raise Conflict(Code.ID_TAKEN, Sentence("Another game has that id. Use a random one."), "id")
    return game_id
