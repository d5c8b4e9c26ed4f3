"""Starting a paper game, and who may keep or watch its score."""

import secrets
from collections.abc import Sequence
from itertools import zip_longest
from typing import TypeAlias
from uuid import UUID

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from games.events.log import EventLog
from games.join_codes import read_join_code
from games.models import EventType, Game, Kind, Seat
from games.records import storage
from games.records.paper.edits import Details, new_sheet
from games.records.paper.naming import Names
from games.records.paper.revisions import announce_end, lock_for_scorer
from games.records.sheet import Sheet
from games.refusals import Missing
from games.sentences import Sentence
from players.models import Club, Player

PlayerIds: TypeAlias = Sequence[UUID | None]
"""By seat, who is meant by a name. With none, the name decides."""


def create_paper_game(
    owner: Player, names: Sequence[str], given: Details, *, public: bool, player_ids: PlayerIds = ()
) -> UUID:
    game = Game(kind=Kind.PAPER, owner=owner, public=public)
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


def join_as_scorer(player: Player, code: str) -> UUID:
    open_to_them = Q(club=None) | Q(started_for_club=True, club__in=Club.objects.of(player))
    games = Game.objects.filter(open_to_them, kind=Kind.PAPER, owner__isnull=False)
    game = games.filter(join_code=read_join_code(code)).first()
    if game is None:
        raise Missing(Sentence("No paper game has that code."))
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
            log.add({"type": EventType.SHARING_CHANGED, "public": public})
            announce_end(log, table.seats)
            log.write()
            game.save(update_fields=["public", "last_event"])
