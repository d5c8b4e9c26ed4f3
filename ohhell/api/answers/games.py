from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as s

from games.bots import LEVELS
from games.models import Kind, Status
from games.rules.cards import SUITS
from ohhell.api.answers.fields import Answer, card, cards, numbers, one_of
from ohhell.api.answers.rules import RulesField


@extend_schema_field({"type": "string", "enum": Status.values}, component_name="GameStatus")
class StatusField(s.CharField):
    pass


@extend_schema_field({"type": "string", "enum": ["bidding", "playing"]}, component_name="Phase")
class PhaseField(s.CharField):
    pass


class Seat(Answer):
    seat = s.IntegerField()
    name = s.CharField(allow_null=True, help_text="Null while the seat is empty.")
    player_id = s.UUIDField(allow_null=True)
    bot = one_of(LEVELS, allow_null=True)
    absent = s.BooleanField(
        help_text="The person has left, or had at the end. Online, a bot keeps the seat."
    )
    total = s.IntegerField()
    place = s.IntegerField(allow_null=True, help_text="Null until the game is finished.")


class SeatCard(Answer):
    seat = s.IntegerField()
    card = card()


class DealtRound(Answer):
    cards = s.IntegerField(allow_null=True, help_text="The hand size. Null only on paper.")
    dealer = s.IntegerField(allow_null=True, help_text="Null only on paper.")
    trump = s.ChoiceField(list(SUITS), allow_null=True)
    trump_card = card(allow_null=True, help_text="Null when the whole deck is dealt.")
    blind = s.BooleanField()
    open_cards = SeatCard(many=True, help_text="The other seats' cards in a blind round.")


class Round(DealtRound):
    number = s.IntegerField()
    phase = PhaseField()
    turn = s.IntegerField(allow_null=True, help_text="Null only on paper, once the bids are in.")
    deadline = s.DateTimeField(allow_null=True)
    hooked_bid = s.IntegerField(allow_null=True, help_text="What the dealer may not bid now.")
    bids = numbers("By seat; null until made.", nulls=True)
    tricks_won = numbers("By seat; on paper, null until written.", nulls=True)
    trick = SeatCard(many=True, help_text="The cards on the table, in order of play.")


class LastTrick(Answer):
    round = s.IntegerField()
    cards = SeatCard(many=True)
    winner = s.IntegerField()


class Choices(Answer):
    legal_bids = numbers("Empty unless it is the caller's turn to bid.")
    legal_cards = cards(help_text="Empty unless it is the caller's turn to play.")


class Me(Choices):
    seat = s.IntegerField()
    hand = cards(help_text="Sorted. Empty in a blind round.")


class GameBasics(Answer):
    id = s.UUIDField()
    kind = one_of(Kind.values)
    played_on = s.DateField(allow_null=True, help_text="In UTC for an online game.")
    start_time = s.TimeField(allow_null=True)
    status = StatusField()
    rules = RulesField()
    seats = Seat(many=True)
    started_at = s.DateTimeField(allow_null=True)
    ended_at = s.DateTimeField(allow_null=True)


class GameTable(GameBasics):
    public = s.BooleanField()
    imported = s.BooleanField()
    host = s.IntegerField(help_text="The seat that may add bots and cancel before the start.")
    turn_seconds = s.IntegerField(allow_null=True)
    rematch_of = s.UUIDField(allow_null=True)
    created_at = s.DateTimeField()
    expires_at = s.DateTimeField(allow_null=True, help_text="When a waiting game is cancelled.")


class Paper(Answer):
    revision = s.IntegerField(help_text="The changes so far. A change quotes it.")
    can_edit = s.BooleanField()
    decks = s.IntegerField()
    seating = numbers("The seats in clockwise order.")
    bidding_order = numbers()
    stopped = s.BooleanField(help_text="The game ended before its last round.")


class GameView(GameTable):
    join_code = s.CharField(allow_null=True, help_text="Null for a spectator.")
    hand_sizes = numbers("By round; on paper, null where unknown.", nulls=True)
    move_number = s.IntegerField(help_text="The bids and cards so far. A move quotes it.")
    last_event = s.IntegerField(help_text="The `seq` of the last event that this view includes.")
    round = Round(allow_null=True, help_text="Null unless the game is being played.")
    last_trick = LastTrick(allow_null=True, help_text="Outlives its round.")
    paper = Paper(allow_null=True, help_text="Null for an online game.")
    me = Me(allow_null=True, help_text="Null for a spectator.")


class GameSummary(GameTable):
    round_number = s.IntegerField(help_text="0 before the start.")
    round_count = s.IntegerField()
    turn = s.IntegerField(allow_null=True)
    deadline = s.DateTimeField(allow_null=True)
    my_seat = s.IntegerField(allow_null=True)
    my_turn = s.BooleanField()
