"""A player's name on a page or in a mail."""

from collections.abc import Mapping
from typing import Any

from django import template

from players import bot_label

register = template.Library()


@register.filter
def labelled_name(described: Mapping[str, Any]) -> str:
    """`described` is a player or a member as the API gives them."""
    return bot_label.labelled_name(described["name"], described["bot_account"])
