from dataclasses import fields

from drf_spectacular.utils import extend_schema_serializer
from rest_framework import serializers as s

from games.records.record import COLLECTION_FORMAT, FORMAT
from games.records.sheet import Flag, Sheet
from games.rules.cards import SUITS
from ohhell.api.answers.fields import Answer, card, cards, numbers, one_of
from ohhell.api.answers.games import GameBasics, LastTrick, Round
from ohhell.api.answers.players import PlayerName

# The history keeps each seat and each round as a part of its own.
_PARTS = [{"seats": "seat", "rounds": "round"}.get(part.name, part.name) for part in fields(Sheet)]


class ScorecardCell(Answer):
    bid = s.IntegerField(allow_null=True, help_text="Null until made.")
    tricks = s.IntegerField(allow_null=True, help_text="Null until the round ends, or unknown.")
    score = s.IntegerField(allow_null=True, help_text="In a scored round, null for who sat out.")
    total = s.IntegerField(allow_null=True, help_text="The running total after this round.")


class WrittenRound(Answer):
    number = s.IntegerField()
    cards = s.IntegerField(allow_null=True)
    dealer = s.IntegerField(allow_null=True)
    trump = s.ChoiceField(list(SUITS), allow_null=True)
    made = s.ListField(child=s.BooleanField(allow_null=True), help_text="By seat.")
    flags = s.ListField(child=one_of(Flag))


class ScorecardRow(WrittenRound):
    cells = ScorecardCell(many=True, help_text="By seat.")


class Adjustment(Answer):
    seat = s.IntegerField()
    points = s.IntegerField()
    reason = s.CharField()
    round = s.IntegerField(allow_null=True)


class Scorecard(Answer):
    rounds = ScorecardRow(many=True)
    adjustments = Adjustment(many=True)
    totals = numbers()
    places = numbers("By seat, as things stand.")


class RecordedTrick(Answer):
    leader = s.IntegerField()
    cards = cards(help_text="In order of play.")
    winner = s.IntegerField()


class RecordedRound(WrittenRound):
    trump_card = card(allow_null=True)
    hands = s.ListField(child=cards(), allow_null=True, help_text="By seat, as dealt.")
    bids = numbers(nulls=True)
    tricks = RecordedTrick(many=True, allow_null=True)
    tricks_won = numbers(nulls=True)
    scores = numbers("By seat; null for who sat out.", nulls=True)


class GameRecord(GameBasics):
    format = s.ChoiceField([FORMAT])
    version = s.IntegerField()
    decks = s.IntegerField()
    seating = numbers("The seats in clockwise order.")
    hand_sizes = numbers("By round.", nulls=True)
    rounds = RecordedRound(many=True, help_text="Finished rounds only.")
    adjustments = Adjustment(many=True)


class GameCollection(Answer):
    format = s.ChoiceField([COLLECTION_FORMAT])
    version = s.IntegerField()
    games = GameRecord(many=True)


class NextMove(Answer):
    seat = s.IntegerField()
    bid = s.IntegerField(required=False)
    card = card(required=False)


class Position(Answer):
    move_number = s.IntegerField()
    round_starts = numbers("The move number at which each round begins.")
    round = Round(allow_null=True, help_text="Null after the last move.")
    hands = s.ListField(child=cards(), help_text="By seat.")
    totals = numbers()
    last_trick = LastTrick(allow_null=True)
    next_move = NextMove(allow_null=True, help_text="What was done in this position.")


class PartChange(Answer):
    part = one_of(_PARTS)
    number = s.IntegerField(allow_null=True, help_text="Of a round or a seat.")
    before = s.JSONField(allow_null=True)
    after = s.JSONField(allow_null=True)


@extend_schema_serializer(component_name="Revision")
class RevisionAnswer(Answer):
    revision = s.IntegerField(source="number")
    at = s.DateTimeField()
    author = PlayerName()
    action = s.CharField()
    reason = s.CharField(allow_blank=True)
    undone = s.BooleanField()
    changes = PartChange(many=True)
