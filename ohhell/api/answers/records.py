from rest_framework import serializers as s

from games.records.record import FORMAT
from ohhell.api.answers.fields import Answer, card, cards, numbers
from ohhell.api.answers.games import GameBasics


class ScorecardCell(Answer):
    bid = s.IntegerField(allow_null=True, help_text="Null until made.")
    tricks = s.IntegerField(allow_null=True, help_text="Null until the round ends.")
    score = s.IntegerField(allow_null=True)
    total = s.IntegerField(allow_null=True, help_text="The running total after this round.")


class RoundHeading(Answer):
    number = s.IntegerField()
    cards = s.IntegerField()
    dealer = s.IntegerField()


class ScorecardRow(RoundHeading):
    cells = ScorecardCell(many=True, help_text="By seat.")


class Scorecard(Answer):
    rounds = ScorecardRow(many=True)
    totals = numbers()
    places = numbers("By seat, as things stand.")


class RecordedTrick(Answer):
    leader = s.IntegerField()
    cards = cards(help_text="In order of play.")
    winner = s.IntegerField()


class RecordedRound(RoundHeading):
    trump_card = card(allow_null=True)
    hands = s.ListField(child=cards(), help_text="By seat, as dealt.")
    bids = numbers()
    tricks = RecordedTrick(many=True)
    tricks_won = numbers()
    scores = numbers()


class GameRecord(GameBasics):
    format = s.ChoiceField([FORMAT])
    version = s.IntegerField()
    hand_sizes = numbers("By round.")
    rounds = RecordedRound(many=True, help_text="Finished rounds only.")
