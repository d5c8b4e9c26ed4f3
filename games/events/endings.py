"""The event that tells a game's result."""

from games.events.types import GameFinished
from games.models import EventType
from games.rules import places
from games.tables import Table


def finished_event(table: Table) -> GameFinished:
    totals = [seat.total for seat in table.seats]
    event: GameFinished = {
        "type": EventType.GAME_FINISHED,
        "totals": totals,
        "places": places(totals),
    }
    if forfeited := [seat.number for seat in table.seats if seat.forfeited]:
        event["forfeited"] = forfeited
        event["earned_places"] = [seat.earned_place for seat in table.seats if seat.earned_place]
    return event
