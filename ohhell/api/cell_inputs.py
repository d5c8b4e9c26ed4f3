"""The body of a batch of changes to a sheet's cells."""

from collections.abc import Callable
from datetime import date
from typing import Annotated, Any

from rest_framework import serializers

from games.codes import Code
from games.models.paper import REASON_LENGTH
from games.records import sheet
from games.records.paper import cells
from games.records.paper.batches import MOST_CELLS, MOST_CHANGES, MOST_NAMES, QueuedChange
from games.refusals import Refusal, Refusals
from games.rules.cards import SUITS
from games.sentences import Sentence
from games.shapes import known
from ohhell.api.inputs import Boolean, Input, Integer, Text, name_field
from ohhell.api.paper_inputs import hand_size, points, seat_number, trick_count


class CellField(serializers.ChoiceField):
    # As an enum, it would not compile in Kotlin, where every enum has a `name` of its own.
    schema_type = Annotated[str, known(cells.FIELDS)]


class AnyValue(serializers.JSONField):
    schema_type = Any


class _Adjustment(Input):
    seat = seat_number()
    points = points()
    reason = Text(max_length=REASON_LENGTH)
    round = Integer(min_value=1, max_value=sheet.MAX_ROUNDS, allow_null=True, default=None)


_VALUES: dict[str, Callable[[], Any]] = {
    "bid": trick_count,
    "tricks": trick_count,
    "made": lambda: Boolean(allow_null=True),
    "score": lambda: points(allow_null=True),
    "plays": Boolean,
    "cards": lambda: hand_size(allow_null=True),
    "dealer": lambda: seat_number(allow_null=True),
    "trump": lambda: serializers.ChoiceField(list(SUITS), allow_null=True),
    "name": lambda: name_field(allow_null=True),
    "absent": Boolean,
    "total": lambda: points(allow_null=True),
    "hand_sizes": lambda: serializers.ListField(
        child=hand_size(allow_null=True), max_length=sheet.MAX_ROUNDS
    ),
    "seating": lambda: serializers.ListField(child=seat_number(), max_length=sheet.MAX_PLAYERS),
    "decks": lambda: Integer(min_value=1, max_value=sheet.MAX_DECKS),
    "played_on": lambda: serializers.DateField(allow_null=True),
    "ending": lambda: serializers.ChoiceField([each.value for each in sheet.Ending]),
    "adjustment": lambda: _Adjustment(allow_null=True),
}
_READERS: dict[str, type[Input]] = {
    name: type("CellValues", (Input,), {"was": field(), "value": field()})
    for name, field in _VALUES.items()
}
_PLACED_BY = {
    "round": {*cells.ENTRY_FIELDS, *cells.ROUND_FIELDS},
    "seat": {*cells.ENTRY_FIELDS, *cells.SEAT_FIELDS},
}


class CellChange(Input):
    field = CellField(cells.FIELDS)
    round = Integer(min_value=1, max_value=sheet.MAX_ROUNDS, required=False)
    seat = seat_number(required=False)
    was = AnyValue(
        required=False, allow_null=True, help_text="What the scorer saw there. Left out, null."
    )
    value = AnyValue(
        required=False, allow_null=True, help_text="What it is to hold. Left out, null."
    )
    player_id = serializers.UUIDField(required=False, help_text="Which player a `name` means.")


def _read_cell(given: dict[str, Any], path: str) -> cells.Cell:
    """What a cell must have, and may hold, depends on its field."""
    name = given["field"]
    for place, fields in _PLACED_BY.items():
        if name in fields and place not in given:
            message = Sentence("The cell %(cell)s needs its %(place)s.", cell=name, place=place)
            raise Refusal(Code.REQUIRED, message, f"{path}.{place}")
        if name not in fields and place in given:
            message = Sentence("The cell %(cell)s has no %(place)s.", cell=name, place=place)
            raise Refusal(Code.INVALID, message, f"{path}.{place}")
    try:
        values = _READERS[name].read({side: given.get(side) for side in ("was", "value")})
    except Refusals as wrong:
        placed = [Refusal(p.code, p.sentence, f"{path}.{p.field}") for p in wrong.problems]
        raise Refusals(placed) from None
    as_json = {k: v.isoformat() if isinstance(v, date) else v for k, v in values.items()}
    return cells.Cell(**given | as_json)


class QueuedSheetChange(Input):
    id = serializers.UUIDField(help_text="The client's own. Sent again, the change is not redone.")
    cells = serializers.ListField(
        child=CellChange(), min_length=1, max_length=MOST_CELLS, help_text="All, or none."
    )
    hook_broken = Boolean(required=False, help_text="Confirms that the bids really added up.")
    undo = Boolean(required=False, help_text="For the history: it takes back an earlier change.")
    reverses = serializers.UUIDField(
        required=False,
        help_text="The change that this undoes or redoes. If that had no effect, this has none.",
    )
    reason = Text(
        max_length=REASON_LENGTH, required=False, allow_blank=True, help_text="For the history."
    )


class Batch(Input):
    changes = serializers.ListField(
        child=QueuedSheetChange(), min_length=1, max_length=MOST_CHANGES
    )

    def validate_changes(self, changes: list[dict[str, Any]]) -> list[QueuedChange]:
        for at, change in enumerate(changes):
            if sum(cell["field"] == "name" for cell in change["cells"]) > MOST_NAMES:
                message = Sentence("One change can write at most %(most)s names.", most=MOST_NAMES)
                raise Refusal(Code.INVALID, message, f"changes.{at}.cells")
            numbered = enumerate(change["cells"])
            change["cells"] = [_read_cell(cell, f"changes.{at}.cells.{n}") for n, cell in numbered]
        return [QueuedChange(**change) for change in changes]
