"""The bodies of requests about paper games."""

from typing import Annotated, Any

from rest_framework import serializers

from games.codes import Code
from games.leagues.nights import MAX_TABLE
from games.models.paper import REASON_LENGTH
from games.records import sheet
from games.refusals import Refusal
from games.round_view import TrumpJSON
from games.rules import MAX_SEATS, MIN_SEATS
from games.rules.cards import SUITS
from games.sentences import Sentence
from games.shapes import Reference
from ohhell.api.inputs import Boolean, Input, Integer, Text, name_field


class PaperRuleOptions(serializers.DictField):
    schema_type = Annotated[Any, Reference("PaperRuleOptions")]


class Trump(serializers.ChoiceField):
    schema_type = TrumpJSON


def _player_id() -> serializers.UUIDField:
    return serializers.UUIDField(required=False, help_text="Which player the `name` means.")


def seat_number(**options: Any) -> Integer:
    return Integer(min_value=0, max_value=sheet.MAX_PLAYERS - 1, **options)


def points(**options: Any) -> Integer:
    return Integer(min_value=-sheet.MAX_POINTS, max_value=sheet.MAX_POINTS, **options)


def trick_count() -> Integer:
    return Integer(min_value=0, max_value=sheet.MAX_CARDS, allow_null=True)


def hand_size(**options: Any) -> Integer:
    return Integer(min_value=1, max_value=sheet.MAX_CARDS, **options)


def _by_seat(child: Any, help_text: str) -> serializers.ListField:
    return serializers.ListField(
        child=child, required=False, max_length=sheet.MAX_PLAYERS, help_text=f"By seat. {help_text}"
    )


class _Details(Input):
    rules = PaperRuleOptions(required=False)
    decks = Integer(min_value=1, max_value=sheet.MAX_DECKS, required=False)
    hand_sizes = serializers.ListField(
        child=hand_size(),
        min_length=1,
        max_length=sheet.MAX_ROUNDS,
        required=False,
        help_text="Any list, instead of the one that the rules give.",
    )
    totals = _by_seat(points(), "For a game of which only the final totals are known.")
    first_dealer = seat_number(
        required=False, help_text="Drawn at random if left out at the start."
    )
    played_on = serializers.DateField(required=False, allow_null=True, help_text="At first, today.")
    start_time = serializers.TimeField(required=False, allow_null=True)


class NewPaperGame(_Details):
    id = serializers.UUIDField(
        required=False,
        help_text="A random id of the client's own. Sent again, it answers with that game.",
    )
    names = serializers.ListField(
        child=name_field(), min_length=MIN_SEATS, max_length=MAX_SEATS, help_text="Clockwise."
    )
    player_ids = _by_seat(
        serializers.UUIDField(allow_null=True),
        "Which player each name means, where the list has namesakes. With null, the name decides.",
    )
    public = Boolean(default=False, help_text="Anyone who has the game's id may watch.")
    season = serializers.UUIDField(
        required=False,
        help_text="The game is the club's, and counts in this season. The names are those of its "
        "members. The league's rules and decks, and the club's clock, are the defaults.",
    )
    night = serializers.UUIDField(required=False, help_text="A club night of that season.")
    table = Integer(min_value=1, max_value=MAX_TABLE, required=False, help_text="Of that night.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if "player_ids" in attrs and len(attrs["player_ids"]) != len(attrs["names"]):
            message = Sentence("Give an id, or null, for each name.")
            raise Refusal(Code.INVALID, message, "player_ids")
        if attrs.keys() & {"night", "table"}:
            for name in ("season", "night", "table"):
                if name not in attrs:
                    message = Sentence("A club night's game needs its season, night and table.")
                    raise Refusal(Code.REQUIRED, message, name)
        return attrs


class Sharing(Input):
    public = Boolean()


class SheetChange(Input):
    revision = Integer(help_text="The `paper.revision` of the view that this change answers.")
    reason = Text(
        max_length=REASON_LENGTH, required=False, allow_blank=True, help_text="For the history."
    )


class DetailsChange(SheetChange, _Details):
    pass


class RoundChange(SheetChange):
    bids = _by_seat(trick_count(), "Null for a bid not yet made.")
    tricks = _by_seat(trick_count(), "The tricks won.")
    made = _by_seat(Boolean(allow_null=True), "Where the tricks are unknown.")
    scores = _by_seat(points(allow_null=True), "A written score wins over the rules.")
    cards = hand_size(required=False)
    dealer = seat_number(required=False, allow_null=True)
    trump = Trump(list(SUITS), required=False, allow_null=True)
    hook_broken = Boolean(required=False, help_text="Confirms that the bids really added up.")


class NewSeat(SheetChange):
    name = name_field()
    player_id = _player_id()
    after_seat = seat_number(required=False, help_text="They sit to the left of this seat.")
    total = points(required=False, help_text="In a game of totals only.")


class SeatChange(SheetChange):
    name = name_field(required=False)
    absent = Boolean(required=False, help_text="True on leaving the table, false on returning.")
    player_id = _player_id()

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if "player_id" in attrs and "name" not in attrs:
            raise Refusal(Code.REQUIRED, Sentence("Give the player's name too."), "name")
        return attrs


class NewAdjustment(SheetChange):
    seat = seat_number()
    points = points(help_text="Negative for a penalty.")
    reason = Text(max_length=REASON_LENGTH)
    round = Integer(
        min_value=1,
        required=False,
        allow_null=True,
        help_text="From which round's running total on it counts. Without it, only at the end.",
    )
