"""A paper game as JSON: the view of any game with what a scorer needs, and its history."""

from datetime import datetime
from typing import Annotated, TypedDict

from games.models import Action, Revision, Status
from games.own_reasons import shown_reason
from games.records.paper.parts import PartChangeJSON, narrowed
from games.records.paper.progress import bidding_order, hooked_bid, open_round, still_to_bid
from games.records.sheet import Sheet, SheetRound
from games.records.statistics import PlayerNameJSON, describe_player
from games.records.storage import load_sheet, status_of
from games.round_view import RoundJSON
from games.rules import Phase
from games.shapes import known
from games.table_view import GameViewJSON, bare_view
from games.tables import Table
from players.models import Player


class RevisionJSON(TypedDict):
    revision: int
    at: datetime
    author: PlayerNameJSON
    action: Annotated[str, known(Action.values)]
    reason: str
    undone: bool
    changes: list[PartChangeJSON]


def describe_revision(revision: Revision) -> RevisionJSON:
    return {
        "revision": revision.number,
        "at": revision.at,
        "author": describe_player(revision.author),
        "action": revision.action,
        "reason": shown_reason(revision.reason),
        "undone": revision.undone,
        "changes": narrowed(revision.changes),
    }


def paper_view(table: Table, viewer: Player | None) -> GameViewJSON:
    game, described = table.game, bare_view(table, viewer)
    keeps_score = table.may_edit(viewer)
    if keeps_score and (game.club_id is None or game.started_for_club):
        described["join_code"] = game.join_code
    order, planned_trump = [], None
    if game.status == Status.PLAYING and status_of(sheet := load_sheet(table)) == Status.PLAYING:
        round = open_round(sheet)
        described["round"], order = _describe_open_round(sheet, round), bidding_order(sheet, round)
        planned_trump = sheet.planned_trump(round, sheet.rounds_scored() + 1)
    described["paper"] = {
        "revision": game.revision,
        "can_edit": keeps_score,
        "decks": game.decks,
        "seating": game.seating or list(range(len(table.seats))),
        "bidding_order": order,
        "planned_trump": planned_trump,
        "stopped": game.stopped,
    }
    return described


def _describe_open_round(sheet: Sheet, round: SheetRound) -> RoundJSON:
    waiting, number = still_to_bid(sheet, round), sheet.rounds_scored() + 1
    return {
        "number": number,
        "cards": round.cards,
        "dealer": round.dealer,
        "trump": sheet.trump(round, number),
        "trump_card": None,
        "doubled": sheet.is_doubled(round, number),
        "blind": sheet.rules.is_blind(round.cards or 0),
        "phase": Phase.BIDDING if waiting else Phase.PLAYING,
        "turn": waiting[0] if waiting else None,
        "deadline": None,
        "hooked_bid": hooked_bid(sheet, round),
        "bids": round.bids,
        "tricks_won": round.tricks_won,
        "trick": [],
        "open_cards": [],
    }
