"""Marking an account as a bot's, and keeping its results apart from any person's.

The mark stands on the player, so it labels all of their games, past ones too. That is only true
to the facts if the account has no past when it is marked, and never takes over someone else's.
"""

from django.db import transaction

from games.codes import Code
from games.models import Seat, Status
from games.refusals import Conflict
from games.sentences import Sentence
from players.models import Player, User


def mark_as_bot(player: Player) -> None:
    """For good. Safe to repeat."""
    with transaction.atomic():
        # Taking a seat, a claim and a guest's handover lock the player too.
        if not _lock_and_read_mark(player):
            _require_unused(player)
            Player.objects.filter(id=player.id).update(bot_account=True)
            # Anyone may invite a bot, and its author should not get a mail each time.
            User.objects.filter(player=player).update(turn_mails=False)
    player.bot_account = True


def require_person(player: Player, refusal: Sentence) -> None:
    """Call it in the transaction that gives the player somebody's results."""
    if _lock_and_read_mark(player):
        raise Conflict(Code.BOT_ACCOUNT, refusal)


def has_history(player: Player) -> bool:
    """A table that was cancelled before its start does not count."""
    seats = Seat.with_hidden.filter(player=player).exclude(
        game__status=Status.CANCELLED, game__started_at=None
    )
    others = (player.scored_games, player.owned_games, player.kept_players, player.name_claims)
    return seats.exists() or player.imports.exists() or any(rows.exists() for rows in others)


def _lock_and_read_mark(player: Player) -> bool:
    locked = Player.objects.filter(id=player.id).select_for_update(no_key=True)
    return any(locked.values_list("bot_account", flat=True))


def _require_unused(player: Player) -> None:
    if player.user is not None and (player.user.is_staff or player.user.is_superuser):
        reason = Sentence("This account runs the server.")
    elif player.memberships.exists():
        reason = Sentence("This account is or was a member of a group.")
    elif has_history(player):
        reason = Sentence("This account has games or score sheets.")
    else:
        return
    advice = Sentence("Only an unused account can become a bot's, so create a new one for it.")
    raise Conflict(Code.ACCOUNT_IN_USE, reason.then(advice))
