"""Starting a paper game, and who may keep or watch its score."""

import secrets
from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.db import transaction

from games.events.log import EventLog
from games.join_codes import read_join_code
from games.models import EventType, Game, Kind, Seat
from games.records import storage
from games.records.paper.edits import new_sheet
from games.records.paper.revisions import announce_end, lock_for_scorer
from games.refusals import NoSuchGame
from players.models import Player
from players.roster import Roster


def create_paper_game(owner: Player, *, names: Sequence[str], public: bool, **details: Any) -> UUID:
    game = Game(kind=Kind.PAPER, owner=owner, public=public)
    log = EventLog(game)
    if "played_on" not in details:
        details["played_on"] = log.now.date()
        if "totals" not in details:
            game.started_at = log.now
            details.setdefault("start_time", log.now.time().replace(microsecond=0))
    details.setdefault("first_dealer", secrets.randbelow(len(names)))
    with transaction.atomic():
        roster = Roster.locked(owner)
        sheet = new_sheet([roster.player_named(name) for name in names], **details)
        roster.save()
        vars(game).update(storage.game_values(sheet))
        seats = [Seat(game=game, **values) for values in storage.seat_values(sheet)]
        log.add(EventType.GAME_STARTED)
        announce_end(log, seats)
        game.save(force_insert=True)
        Seat.objects.bulk_create(seats)
        game.scorers.add(owner)
        log.write()
    return game.id


def player_named(game: Game, name: str, *, respell: UUID | None = None) -> Player:
    """Inside a change to `game`: its owner's player of that name.

    If that is `respell`, and has no login, they take this spelling.
    """
    roster = Roster.locked(game.owner)
    player = roster.player_named(name)
    roster.save()
    if player.id == respell and player.user_id is None:
        player.name = " ".join(name.split())
        player.save(update_fields=["name"])
    return player


def join_as_scorer(player: Player, code: str) -> UUID:
    games = Game.objects.filter(kind=Kind.PAPER, owner__isnull=False)
    game = games.filter(join_code=read_join_code(code)).first()
    if game is None:
        raise NoSuchGame("No paper game has that code.")
    game.scorers.add(player)
    return game.id


def share(game_id: UUID, player: Player, *, public: bool) -> None:
    """Let anyone with the link watch, or stop that."""
    with transaction.atomic():
        table = lock_for_scorer(game_id, player)
        game = table.game
        if game.public != public:
            game.public = public
            log = EventLog(game)
            log.add(EventType.SHARING_CHANGED, public=public)
            announce_end(log, table.seats)
            log.write()
            game.save(update_fields=["public", "last_event"])
