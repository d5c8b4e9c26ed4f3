"""The queries of the routes that open a stream."""

import re
from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _
from rest_framework import serializers

from ohhell.api.inputs import Input

LAST_ID = 10**14
MOST_GAMES = 50

_ID = "[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}"


class _TicketQuery(Input):
    ticket = serializers.CharField(required=False, help_text="From `POST stream-tickets/`.")


class StreamQuery(_TicketQuery):
    after = serializers.IntegerField(
        min_value=0, max_value=LAST_ID, required=False, help_text="The last `id` received."
    )


class CombinedStreamQuery(_TicketQuery):
    games = serializers.CharField(
        required=False,
        allow_blank=True,
        help_text=f"Up to {MOST_GAMES} games, separated by commas. Each is its id, a colon and the "
        "last `seq` received. An id alone starts at the first event.",
    )
    looking_at = serializers.CharField(
        required=False,
        allow_blank=True,
        help_text="The ids of those among `games` that are on the screen, separated by commas. "
        "The caller is sent no push message about them.",
    )
    notices = serializers.BooleanField(
        required=False,
        help_text="Whether to send what `me/stream/` does. By default, if the caller is logged in.",
    )
    notices_after = serializers.RegexField(
        r"^[0-9]{1,14}$", required=False, help_text="The last `notices_after` received."
    )

    def validate_games(self, text: str) -> dict[UUID, int]:
        entries = text.split(",") if text else []
        if len(entries) > MOST_GAMES:
            message = _("One stream carries at most %(most)s games.")
            raise serializers.ValidationError(message % {"most": MOST_GAMES})
        games: dict[UUID, int] = {}
        for entry in entries:
            if not (match := re.fullmatch(f"({_ID})(?::([0-9]{{1,14}}))?", entry)):
                message = _("“%(entry)s” is not a game's id, or an id, a colon and a number.")
                raise serializers.ValidationError(message % {"entry": entry[:60]})
            if UUID(match[1]) in games:
                message = _("The game %(id)s is listed twice.")
                raise serializers.ValidationError(message % {"id": match[1]})
            games[UUID(match[1])] = int(match[2] or 0)
        return games

    def validate_looking_at(self, text: str) -> set[UUID]:
        entries = text.split(",") if text else []
        for entry in entries:
            if not re.fullmatch(_ID, entry):
                message = _("“%(entry)s” is not a game's id.")
                raise serializers.ValidationError(message % {"entry": entry[:60]})
        return set(map(UUID, entries))

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        attrs = {"games": {}, "looking_at": set(), **attrs}
        if strays := attrs["looking_at"] - attrs["games"].keys():
            message = _("The game %(id)s is not one of those that the stream is to carry.")
            raise serializers.ValidationError({"looking_at": message % {"id": min(strays)}})
        if attrs.get("notices") is False and not attrs["games"]:
            message = _("Ask for at least one game, or for notices.")
            raise serializers.ValidationError({"games": message})
        return attrs
