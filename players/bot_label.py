"""How a bot account is told from a person, in answers and in text."""

from typing import Annotated, TypeAlias

from django.utils.translation import gettext

from players.deleted_name import shown_name

BotAccountJSON: TypeAlias = Annotated[bool, "Somebody's own program plays for this account."]


def labelled_name(name: str, bot_account: bool) -> str:
    """For text that people read. An answer has the plain name, with `bot_account` beside it."""
    return gettext("%(name)s (bot)") % {"name": name} if bot_account else shown_name(name)
