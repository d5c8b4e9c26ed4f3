from rest_framework import serializers as s

from games.records.verdicts import MISTAKES_SHOWN
from ohhell.api.answers import fields
from ohhell.api.answers.fields import Answer, one_of


class RatedChoice(Answer):
    bid = s.IntegerField(required=False)
    card = fields.card(required=False)
    points = s.FloatField(help_text="Expected in that round, from what the player could see.")
    error = s.FloatField(help_text="The standard error of the gap to the best choice.")


class RatedMove(Answer):
    move_number = s.IntegerField(help_text="The position in which the move was made.")
    round = s.IntegerField()
    chosen = RatedChoice()
    best = RatedChoice()
    choices = RatedChoice(many=True, help_text="Every legal move, best first.")
    loss = s.FloatField(help_text="The best choice's points less the chosen one's.")
    mistake = s.BooleanField(help_text="The loss is beyond sampling noise, and not trifling.")


class GameReview(Answer):
    status = one_of(["working", "done", "failed"])
    progress = s.IntegerField(help_text="In percent.")
    seat = s.IntegerField()
    moves = RatedMove(many=True, help_text="Those that the player chose. Empty until done.")
    mistakes = RatedMove(many=True, help_text=f"At most {MISTAKES_SHOWN}, costliest first.")
