"""Matches between bots: one seat against a table of another, on the same deals."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import ceil, sqrt
from random import Random
from statistics import fmean, stdev
from time import thread_time

from games.bots import LEVELS, SEARCHING, Level, Player, warm_up
from games.rules import Move, RoundState, Rules, SeatView, deal_round, seat_view

RANDOM = "random"
ISMCTS = "ismcts"
PLAYERS = (*LEVELS, RANDOM, ISMCTS)


def at_random(view: SeatView, random: Random) -> Move:
    moves: tuple[Move, ...] = view.legal_bids or view.legal_cards
    return random.choice(moves)


def load_player(name: str) -> Player:
    """Load a bot so that no move pays for that. `ismcts` raises ImportError without OpenSpiel."""
    if name == RANDOM:
        return at_random
    if name == ISMCTS:
        from games.bots import ismcts

        warm_up()
        return ismcts.choose_move
    if name in SEARCHING:
        warm_up()
    return LEVELS[name].choose


def load_level(name: str) -> Level:
    """Like `load_player`, for whole games."""
    player = load_player(name)
    return LEVELS.get(name, Level(name, player))


@dataclass(frozen=True)
class Match:
    bot: Player
    against: Player
    rules: Rules
    seats: int
    hand_sizes: Sequence[int]
    """Successive deals cycle through these sizes."""
    deals: int
    seed: int
    whole_games: bool = False
    """Whether `hand_sizes` are a game's rounds. Otherwise every deal is its first round."""


@dataclass
class DealResult:
    """The bot's results on one deal, averaged over the seats."""

    cards: int
    lead: float = 0.0
    exact: float = 0.0
    seconds: list[float] = field(default_factory=list)
    """The processor time of each decision with more than one legal move."""


@dataclass(frozen=True)
class Summary:
    deals: int
    lead: float
    lead_se: float | None
    exact_rate: float
    exact_rate_se: float | None
    cpu_ms_mean: float
    cpu_ms_p99: float


class Replays:
    """Plays one deal several times, with the bot in different seats.

    The random seed depends only on the deal and the turn, so a player makes the same move after
    the same history. That cancels luck and lets decisions be cached: in self-play, all the rounds
    of a deal are identical.
    """

    def __init__(self, start: RoundState, seed: str) -> None:
        self.start, self.seed = start, seed
        self.decided: dict[tuple[Player, tuple[Move, ...]], Move] = {}
        self.seconds: list[float] = []

    def play(self, players: Sequence[Player], own: int) -> RoundState:
        """The finished round. The decisions of the player in seat `own` are timed."""
        state = self.start
        moves: tuple[Move, ...] = ()
        while (seat := state.turn) is not None:
            legal: tuple[Move, ...] = state.legal_bids() or state.legal_cards()
            player = players[seat]
            if len(legal) > 1 and (player, moves) not in self.decided:
                view, random = seat_view(state, seat), Random(f"{self.seed} {len(moves)}")
                start = thread_time()
                self.decided[player, moves] = player(view, random)
                if player is players[own]:
                    self.seconds.append(thread_time() - start)
            move = self.decided[player, moves] if len(legal) > 1 else legal[0]
            state, moves = state.after(seat, move), (*moves, move)
        return state

    def result(self, ends: Sequence[RoundState]) -> DealResult:
        """`ends` has the finished round with the bot in each seat."""
        seats, lead, exact = len(ends), 0, 0
        for own, state in enumerate(ends):
            scores = state.scores()
            lead += seats * scores[own] - sum(scores)
            exact += state.bids[own] == state.tricks_won[own]
        return DealResult(self.start.cards, lead / (seats - 1) / seats, exact / seats, self.seconds)


def play_match(match: Match) -> Iterator[DealResult]:
    for number in range(match.deals):
        yield _play_deal(match, number)


def summarise(results: Sequence[DealResult]) -> Summary:
    """Standard errors take each deal as one sample, since its rounds are not independent."""
    leads, exact = [result.lead for result in results], [result.exact for result in results]
    times = sorted(1000 * seconds for result in results for seconds in result.seconds) or [0.0]
    return Summary(
        deals=len(results),
        lead=fmean(leads),
        lead_se=standard_error(leads),
        exact_rate=fmean(exact),
        exact_rate_se=standard_error(exact),
        cpu_ms_mean=fmean(times),
        cpu_ms_p99=times[ceil(0.99 * len(times)) - 1],
    )


def standard_error(samples: Sequence[float]) -> float | None:
    return stdev(samples) / sqrt(len(samples)) if len(samples) > 1 else None


def _play_deal(match: Match, number: int) -> DealResult:
    """Play one deal with the bot in each seat in turn."""
    place = number % len(match.hand_sizes)
    cards, round_number = match.hand_sizes[place], place + 1 if match.whole_games else 1
    seats, seed = match.seats, f"{match.seed} {number}"
    deal = deal_round(
        match.rules,
        round_number,
        seats=seats,
        cards=cards,
        dealer=number % seats,
        random=Random(seed),
    )
    replays = Replays(RoundState.start(match.rules, round_number, deal), seed)
    ends = [
        replays.play([match.bot if seat == own else match.against for seat in range(seats)], own)
        for own in range(seats)
    ]
    return replays.result(ends)
