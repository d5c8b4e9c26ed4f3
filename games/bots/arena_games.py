"""Whole games between bots, to count how many a bot wins."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean

from games.bots import GameSoFar, Level, Player
from games.bots.arena import DealResult, Replays, standard_error
from games.rules import RoundState, Rules, deal_round, seat_view


@dataclass(frozen=True)
class GameSet:
    """One game's deals, played once with the bot in each seat."""

    wins: tuple[float, ...]
    """The bot's share of first place, by its seat."""
    rounds: list[DealResult]


@dataclass(frozen=True)
class Wins:
    games: int
    win_rate: float
    win_rate_se: float | None


def play_set(bot: Level, against: Level, rules: Rules, seats: int, seed: str) -> GameSet:
    """An open-ended game stops at the end of its sequence, which the bots are not told."""
    sizes = tuple(rules.hand_sizes())
    games = [GameSoFar((0,) * seats, None if rules.open_ended else sizes[1:])] * seats
    rounds = []
    for number, cards in enumerate(sizes, 1):
        round_seed = f"{seed} {number}"
        dealer, random = number % seats, Random(round_seed)
        deal = deal_round(rules, number, seats=seats, cards=cards, dealer=dealer, random=random)
        replays = Replays(RoundState.start(rules, number, deal), round_seed)
        ends = [
            replays.play(_table(bot, against, own, game), own) for own, game in enumerate(games)
        ]
        rounds.append(replays.result(ends))
        games = [_after(game, end) for game, end in zip(games, ends, strict=True)]
    return GameSet(tuple(_share(game.totals, own) for own, game in enumerate(games)), rounds)


def count_wins(sets: Sequence[GameSet]) -> Wins:
    """The standard error takes each set as one sample, since its games are not independent."""
    rates = [fmean(each.wins) for each in sets]
    return Wins(sum(len(each.wins) for each in sets), fmean(rates), standard_error(rates))


def _table(bot: Level, against: Level, own: int, game: GameSoFar) -> list[Player]:
    levels = (bot if seat == own else against for seat in range(len(game.totals)))
    return [level.knowing(lambda: game) for level in levels]


def _after(game: GameSoFar, end: RoundState) -> GameSoFar:
    return GameSoFar(
        tuple(total + score for total, score in zip(game.totals, end.scores(), strict=True)),
        game.rounds_to_come and game.rounds_to_come[1:],
        (*game.finished_rounds, seat_view(end, None)),
    )


def _share(totals: Sequence[int], seat: int) -> float:
    return 1 / totals.count(totals[seat]) if totals[seat] == max(totals) else 0.0
