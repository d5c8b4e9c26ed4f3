"""Games as files."""

import json
from collections.abc import Iterator
from typing import Literal, TypedDict

from rest_framework.utils.encoders import JSONEncoder

from games.models import Game, Status
from games.records.record import COLLECTION_FORMAT, VERSION, GameRecordJSON, game_record
from games.records.sheet import with_distinct_names
from games.records.sheets.writer import scorecard_csv, scorecard_xlsx
from games.records.storage import load_sheet
from games.tables import Table
from players.models import Player

MEDIA_TYPES = {
    "json": "application/json",
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


class GameCollectionJSON(TypedDict):
    format: Literal["ohhell-games"]
    version: int
    games: list[GameRecordJSON]


def export_game(table: Table, file_type: str) -> bytes:
    if file_type == "json":
        return _encode(game_record(table))
    write = scorecard_csv if file_type == "csv" else scorecard_xlsx
    return write(with_distinct_names(load_sheet(table)), str(table.game.status))


def export_games_of(player: Player) -> Iterator[bytes]:
    """A `GameCollectionJSON` of the finished games, encoded a game at a time."""
    games = Game.objects.of(player).filter(status=Status.FINISHED).with_seats()
    yield f'{{"format": "{COLLECTION_FORMAT}", "version": {VERSION}, "games": [\n'.encode()
    for index, game in enumerate(games.order_by("created_at").iterator(chunk_size=200)):
        yield (b",\n" if index else b"") + _encode(game_record(Table.of(game)))
    yield b"\n]}\n"


def _encode(record: GameRecordJSON) -> bytes:
    return json.dumps(record, cls=JSONEncoder, ensure_ascii=False, separators=(",", ":")).encode()
