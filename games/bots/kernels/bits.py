"""Sets of cards as 64-bit masks, and random draws. A card is the bit 16 * suit + rank."""

from typing import Any

import numpy as np
from llvmlite import ir
from numba import types

from games.bots.kernels.compiling import inlined, intrinsic

ONE_SUIT = 0x1FFF
WHOLE_DECK = 0x1FFF_1FFF_1FFF_1FFF
NO_TRUMP = 4
SUIT_MASKS = np.array([*(ONE_SUIT << 16 * suit for suit in range(4)), 0], np.int64)


@intrinsic
def count(_: Any, cards: Any) -> Any:
    return types.int64(types.int64), lambda _, builder, __, args: builder.ctpop(args[0])


@intrinsic
def lowest(_: Any, cards: Any) -> Any:
    def generate(_: Any, builder: Any, __: Any, args: Any) -> Any:
        return builder.cttz(args[0], ir.IntType(1)(0))

    return types.int64(types.int64), generate


@intrinsic
def highest(_: Any, cards: Any) -> Any:
    def generate(_: Any, builder: Any, __: Any, args: Any) -> Any:
        return builder.sub(ir.IntType(64)(63), builder.ctlz(args[0], ir.IntType(1)(0)))

    return types.int64(types.int64), generate


@inlined
def above(card: int) -> int:
    """The higher cards of the same suit."""
    return (ONE_SUIT << (card & 48)) & (-2 << card)


@inlined
def below(card: int) -> int:
    """The lower cards of the same suit."""
    return (ONE_SUIT << (card & 48)) & ((1 << card) - 1)


@inlined
def draw(mind: Any, limit: int) -> int:
    """A random number from 0 to `limit` - 1, from Knuth's 64-bit congruential generator."""
    mind.seed = mind.seed * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
    return (np.int64(mind.seed >> np.uint64(33)) * limit) >> 31  # type: ignore[return-value]


@inlined
def draw_card(mind: Any, cards: int) -> int:
    """A uniformly random card of `cards`, found by a binary search without branches."""
    index, card = draw(mind, count(cards)), 0
    for width in (32, 16, 8, 4, 2, 1):
        passed = count((cards >> card) & ((1 << width) - 1))
        beyond = index >= passed
        index -= passed * beyond
        card += width * beyond
    return card


@inlined
def draw_cards(mind: Any, cards: int, wanted: int) -> int:
    """A random subset of `wanted` cards."""
    drawn = 0
    for left in range(count(cards), 0, -1):
        taken = draw(mind, left) < wanted
        drawn |= (cards & -cards) * taken
        wanted -= taken
        cards &= cards - 1
    return drawn
