"""Asking a bot for its move, so that nothing a bot does can stop a game."""

import logging
from collections.abc import Callable
from random import Random
from threading import Event, Thread
from uuid import UUID

from games import bots
from games.bots import LEVELS, NORMAL, SEARCHING, GameSoFar
from games.rules import Move, SeatView

logger = logging.getLogger(__name__)

# Long enough to load compiled kernels. Compiling them takes far longer, once.
WARM_UP_PATIENCE = 3

_not_warming_up = Event()
_not_warming_up.set()


class StillCompiling(Exception):
    """The search is not ready, and no other level may move in its place."""


def choose(
    game_id: UUID,
    view: SeatView,
    level: str,
    shared_luck: Random | None = None,
    game: Callable[[], GameSoFar] = GameSoFar,
) -> Move:
    """The level's move. Failing that, `normal`'s, and failing that, any legal one.

    With `shared_luck`, other tables must get the same move. `game` is called only for a level
    that reads the game so far.
    """
    legal: tuple[Move, ...] = view.legal_bids or view.legal_cards
    if level in SEARCHING and not _not_warming_up.wait(WARM_UP_PATIENCE):
        if shared_luck:
            raise StillCompiling
        logger.warning("game=%s the search is still compiling, so normal moves", game_id)
        level = NORMAL
    for attempt in dict.fromkeys([level, NORMAL]):
        try:
            if (move := LEVELS[attempt].knowing(game)(view, shared_luck or Random())) not in legal:
                raise ValueError("The bot chose an illegal move.")
            return move
        except Exception:
            logger.exception("game=%s the %s bot failed in seat %s", game_id, attempt, view.seat)
    return legal[0]


def warm_up() -> None:
    try:
        bots.warm_up()
    except Exception:
        logger.exception("The search could not be prepared")
    finally:
        _not_warming_up.set()


def warm_up_in_background() -> None:
    _not_warming_up.clear()
    Thread(target=warm_up, name="Warm-up", daemon=True).start()
