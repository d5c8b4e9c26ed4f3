"""Correcting a stored game to what a file says, as one revision of its sheet."""

from django.utils.translation import gettext

from games.codes import Code
from games.models import Action
from games.records.imports.destinations import Destination
from games.records.imports.outcome import Outcome
from games.records.paper.revisions import Change, revise_locked
from games.refusals import Conflict
from games.sentences import Sentence
from games.tables import lock_table
from players.operator import operator
from players.roster import Roster

STALE = Sentence(
    "The names or the stored games have changed since the preview, so nothing was imported. "
    "Look at it again."
)


def correct_game(outcome: Outcome, index: int, destination: Destination, roster: Roster) -> int:
    """Returns the game's new revision."""
    stored, sheet = outcome.verdicts[index].stored, outcome.game(index).sheet
    assert stored is not None
    table = lock_table(stored.id)
    if table.game.revision != stored.revision:
        raise Conflict(Code.STALE_PREVIEW, STALE)
    for seat in sheet.seats:
        seat.player_id = seat.player_id or roster.player_named(seat.name).id
    roster.save()
    sheet.played_on = outcome.date_to_store(index)
    sheet.start_time = sheet.start_time or table.game.start_time
    destination.move(table.game, sheet.played_on)
    change = Change(
        stored.id,
        destination.sender or operator(),
        stored.revision,
        Action.CORRECTION,
        outcome.outlines[index].key,
        gettext("Corrected in an imported file."),
    )
    revise_locked(table, change, lambda old, game: sheet)
    return table.game.revision
