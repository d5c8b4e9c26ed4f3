from rest_framework import serializers as s

from ohhell.api.answers.fields import Answer


class PlayerName(Answer):
    id = s.UUIDField()
    name = s.CharField()


class Exactness(Answer):
    rounds = s.IntegerField(help_text="In which it is known whether the player made their own bid.")
    exact_bids = s.IntegerField()
    exact_rate = s.FloatField(allow_null=True, help_text="From 0 to 1; null without rounds.")


class HandSizeExactness(Exactness):
    cards = s.IntegerField()


class HeadToHead(Answer):
    player_id = s.UUIDField()
    name = s.CharField()
    games = s.IntegerField()
    ahead = s.IntegerField(help_text="How often the player finished ahead of this opponent.")
    behind = s.IntegerField()
    tied = s.IntegerField()


class Statistics(Exactness):
    player = PlayerName()
    games = s.IntegerField()
    wins = s.IntegerField(help_text="First places, shared ones too.")
    average_place = s.FloatField(allow_null=True)
    by_hand_size = HandSizeExactness(many=True)
    rounds_with_tricks = s.IntegerField(help_text="What the next four are counted over.")
    overbids = s.IntegerField(help_text="Rounds with fewer tricks than bid.")
    overbid_rate = s.FloatField(allow_null=True)
    underbids = s.IntegerField(help_text="Rounds with more tricks than bid.")
    underbid_rate = s.FloatField(allow_null=True)
    zero_bids = s.IntegerField()
    zero_bids_made = s.IntegerField()
    head_to_head = HeadToHead(many=True)
