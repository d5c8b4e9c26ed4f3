"""The messages on a player's own stream."""

from drf_spectacular.utils import PolymorphicProxySerializer
from rest_framework import serializers as s

from ohhell.api.answers.fields import Answer


class BaseNotice(Answer):
    game_id = s.UUIDField()


class YourTurnNotice(BaseNotice):
    type = s.ChoiceField(["your_turn"])
    move_number = s.IntegerField()
    deadline = s.DateTimeField(allow_null=True)


class GameStartedNotice(BaseNotice):
    type = s.ChoiceField(["game_started"])


class GameFinishedNotice(BaseNotice):
    type = s.ChoiceField(["game_finished"])
    total = s.IntegerField()
    place = s.IntegerField()


class GameCancelledNotice(BaseNotice):
    type = s.ChoiceField(["game_cancelled"])


class NewerNotice(Answer):
    """A notice of a type that a later version added. Skip it."""

    type = s.CharField()


ANY_NOTICE = PolymorphicProxySerializer(
    "Notice",
    [YourTurnNotice, GameStartedNotice, GameFinishedNotice, GameCancelledNotice, NewerNotice],
    resource_type_field_name=None,
)
