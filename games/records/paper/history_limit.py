"""The limit on a game's history, which answers, claims and deletions read through."""

import json
from collections.abc import Sequence

from games.codes import Code
from games.models import Game
from games.records.paper.parts import PartChangeJSON
from games.refusals import Conflict
from games.sentences import Sentence

MAX_REVISIONS = 5000
# A revision counts as its bytes, and as at least this many, so one sum limits number and size.
LEAST_BYTES = 1000


def size_with(game: Game, changes: Sequence[PartChangeJSON]) -> int:
    """Revisions from before there was a limit have no size, so every stored game has room."""
    latest = game.revisions.filter(number=game.revision).values_list("history_size", flat=True)
    return (latest.first() or 0) + max(len(json.dumps(changes)), LEAST_BYTES)


def require_room(size: int, changes: Sequence[PartChangeJSON]) -> None:
    """There is a reserve for ending the game."""
    only_ends = all(change["part"] == "ending" and change["after"] for change in changes)
    if size > (MAX_REVISIONS + (100 if only_ends else 0)) * LEAST_BYTES:
        message = Sentence(
            "This game has been changed so often that its history is full. It can still be "
            "stopped or cancelled. To go on, keep the score in a new game."
        )
        raise Conflict(Code.HISTORY_FULL, message)
