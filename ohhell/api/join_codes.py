"""The request field for a join code, into which people paste whole invitations."""

import re
from typing import Any

from games.join_codes import is_join_code, read_join_code
from games.refusals import Missing
from games.sentences import Sentence
from ohhell.api.inputs import Text

LONGEST_PASTE = 2000
_GROUP_INVITATION = re.compile(r"/clubs/join/?\?")
_GAME_ADDRESS = re.compile(r"/games/[0-9a-f]{8}-", re.IGNORECASE)


def code_field(help_text: str, *, required: bool = True, **options: Any) -> Text:
    """Where the code is optional, the game may need none, so a link without one is no fault."""
    return Text(
        max_length=LONGEST_PASTE,
        required=required,
        validators=[_refuse_a_link_without_a_code] if required else [],
        help_text=f"{help_text} A link or a message that holds it will do.",
        **options,
    )


def _refuse_a_link_without_a_code(pasted: str) -> None:
    if is_join_code(read_join_code(pasted)):
        return
    if _GROUP_INVITATION.search(pasted):
        raise Missing(Sentence("That link invites you to a group, not a game. Open it to join."))
    if _GAME_ADDRESS.search(pasted):
        raise Missing(
            Sentence("That is a game's address, which holds no code. Ask for the invitation link.")
        )
    if "://" in pasted:
        raise Missing(Sentence("That link holds no whole code. Ask for the invitation link again."))
