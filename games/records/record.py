"""The game record: every finished round, card by card if the game was played online."""

from collections.abc import Sequence
from typing import Annotated, Final, Literal, TypedDict

from games.models import Kind, Status
from games.records.scorecard import (
    AdjustmentJSON,
    WrittenRoundJSON,
    describe_adjustments,
    describe_written_round,
)
from games.records.sheet import Sheet
from games.records.storage import load_sheet
from games.round_view import CardJSON
from games.rules import RoundState
from games.stored_rounds import finished_rounds
from games.table_view import GameBasicsJSON, Seating, describe_basics
from games.tables import Table

FORMAT: Final = "ohhell-game"
COLLECTION_FORMAT: Final = "ohhell-games"
VERSION = 1


class RecordedTrickJSON(TypedDict):
    leader: int
    cards: Annotated[Sequence[CardJSON], "In order of play."]
    winner: int


class RecordedRoundJSON(WrittenRoundJSON):
    trump_card: CardJSON | None
    hands: Annotated[Sequence[Sequence[CardJSON]] | None, "By seat, as dealt."]
    bids: Annotated[list[int | None], "By seat."]
    tricks: list[RecordedTrickJSON] | None
    tricks_won: Annotated[list[int | None], "By seat."]
    scores: Annotated[list[int | None], "By seat; null for who sat out."]


class GameRecordJSON(GameBasicsJSON):
    format: Literal["ohhell-game"]
    version: int
    decks: int
    seating: Seating
    hand_sizes: Annotated[list[int | None], "By round."]
    rounds: Annotated[list[RecordedRoundJSON], "Finished rounds only."]
    adjustments: list[AdjustmentJSON]


def game_record(table: Table) -> GameRecordJSON:
    game, sheet = table.game, load_sheet(table)
    scored = sheet.rounds_scored()
    if game.status == Status.PLAYING:
        # A round that ends while this is read is not in the seats' totals, so it stays out.
        scored = min(scored, game.round_number - 1)
    rounds = [_describe_round(sheet, number) for number in range(1, scored + 1)]
    if game.kind == Kind.ONLINE:
        for round, state in zip(rounds, finished_rounds(game), strict=False):
            _add_cards(round, state)
    return {
        "format": FORMAT,
        "version": VERSION,
        **describe_basics(table),
        "decks": sheet.decks,
        "seating": sheet.clockwise,
        "hand_sizes": sheet.hand_sizes,
        "rounds": rounds,
        "adjustments": describe_adjustments(sheet),
    }


def _describe_round(sheet: Sheet, number: int) -> RecordedRoundJSON:
    round = sheet.rounds[number - 1]
    return {
        **describe_written_round(sheet, number),
        "trump_card": None,
        "hands": None,
        "bids": round.bids,
        "tricks": None,
        "tricks_won": round.tricks_won,
        "scores": sheet.scores(number) or [],
    }


def _add_cards(round: RecordedRoundJSON, state: RoundState) -> None:
    round["trump_card"], round["hands"] = state.deal.trump_card, state.deal.hands
    round["tricks"] = [
        {"leader": trick.leader, "cards": trick.cards, "winner": trick.winner}
        for trick in state.tricks
    ]
