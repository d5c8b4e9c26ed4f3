"""Games as files."""

import json
from collections.abc import Iterable, Iterator
from typing import Literal, TypedDict

from rest_framework.utils.encoders import JSONEncoder

from games.models import Game, Status
from games.records.record import COLLECTION_FORMAT, VERSION, GameRecordJSON, game_record
from games.records.sheet import with_distinct_names
from games.records.sheets.writer import scorecard_csv, scorecard_xlsx
from games.records.storage import load_sheet
from games.tables import Table
from players.models import Player
from players.steps import read_in_steps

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
        return encode(game_record(table))
    write = scorecard_csv if file_type == "csv" else scorecard_xlsx
    return write(with_distinct_names(load_sheet(table)), str(table.game.status))


def export_games_of(player: Player, offset: int = 0, limit: int | None = None) -> Iterator[bytes]:
    """A `GameCollectionJSON` of the finished games, encoded a game at a time."""
    games = Game.objects.of(player).filter(status=Status.FINISHED).with_seats()
    yield f'{{"format": "{COLLECTION_FORMAT}", "version": {VERSION}, "games": '.encode()
    end = None if limit is None else offset + limit
    in_order = read_in_steps(games.order_by("created_at", "id"), 200, offset, end)
    yield from encode_list(game_record(Table.of(game)) for game in in_order)
    yield b"}\n"


def encode_list(items: Iterable[object]) -> Iterator[bytes]:
    """A JSON array with an item on each line."""
    yield b"["
    for index, item in enumerate(items):
        yield (b",\n" if index else b"\n") + encode(item)
    yield b"\n]"


def encode(value: object) -> bytes:
    return json.dumps(value, cls=JSONEncoder, ensure_ascii=False, separators=(",", ":")).encode()
