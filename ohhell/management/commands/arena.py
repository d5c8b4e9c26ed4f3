import json
from argparse import ArgumentTypeError
from dataclasses import asdict
from math import ceil
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from games.bots import NORMAL, STRONG, arena, arena_games
from games.rules import MAX_SEATS, MIN_SEATS, InvalidRules, Rules, resolve_rules
from games.rules.presets import LARGEST_HAND, most_cards
from games.rules.scoring import METHODS
from ohhell.management.progress import with_progress

USUAL_HAND_SIZES = (1, 3, 5, 7, 10)


def at_least_one(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError("give a whole number, 1 or more")
    return int(text)


def _hand_sizes(text: str) -> list[int]:
    try:
        return [at_least_one(part.strip()) for part in text.split(",")]
    except ArgumentTypeError:
        raise ArgumentTypeError("give hand sizes of 1 or more, such as 1,3,5") from None


def _options(text: str) -> dict[str, Any]:
    try:
        options = json.loads(text)
    except (ValueError, RecursionError):
        options = None
    if not isinstance(options, dict):
        raise ArgumentTypeError('give a JSON object, such as {"preset": "plump"}')
    return options


def _with_error(value: float, error: float | None, style: str) -> str:
    return f"{value:{style}}" if error is None else f"{value:{style}} ± {error:{style}}"


class Command(BaseCommand):
    help = "Play one bot against a table of another, in every seat. Needs no database."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        def add(name: str, help: str, **options: Any) -> None:
            parser.add_argument(name, help=f"{help} (default: %(default)s)", **options)

        add("--bot", "the one that is measured", choices=arena.PLAYERS, default=STRONG)
        add("--against", "the one in the other seats", choices=arena.PLAYERS, default=NORMAL)
        add("--seats", f"{MIN_SEATS} to {MAX_SEATS}", type=int, default=4)
        add("--deals", "in all, shared among the hand sizes", type=at_least_one, default=200)
        parser.add_argument(
            "--games",
            type=at_least_one,
            help="play this many whole games instead of --deals, and report the share won; "
            "rounded up to a multiple of the seats",
        )
        add("--seed", "fixes the deals, and the moves of all but ismcts", type=int, default=1)
        parser.add_argument(
            "--rules", type=_options, metavar="JSON", help="a game's options, as the API takes them"
        )
        parser.add_argument(
            "--scoring",
            choices=list(METHODS),
            help="the scoring method (default: that of --rules, or belgian)",
        )
        parser.add_argument(
            "--cards",
            type=_hand_sizes,
            metavar="N,N",
            help="hand sizes, each played as a first round (default: the rounds of --rules, "
            "or those of 1,3,5,7,10 that the deck allows)",
        )
        parser.add_argument("--json", action="store_true", help="print one JSON object")

    def handle(self, *args: Any, **given: Any) -> None:
        seats, names = given["seats"], (given["bot"], given["against"])
        if not MIN_SEATS <= seats <= MAX_SEATS:
            raise CommandError(f"--seats: a game has {MIN_SEATS} to {MAX_SEATS}, not {seats}.")
        rules = self._rules(seats, given["rules"] or {}, given["scoring"], arena.ISMCTS in names)
        if given["games"] and given["cards"]:
            raise CommandError("--games: a game's hand sizes come from --rules. Leave out --cards.")
        whole_games = bool(given["games"]) or (given["rules"] is not None and not given["cards"])
        sizes = rules.hand_sizes() if whole_games else self._sizes(rules, seats, given["cards"])
        if arena.ISMCTS in names:
            self._check_ismcts(rules, seats, sizes, whole_games=whole_games)
        wins = None
        if given["games"]:
            results, wins = self._play_games(names, rules, given)
        else:
            bot, against = map(arena.load_player, names)
            match = arena.Match(
                bot, against, rules, seats, sizes, given["deals"], given["seed"], whole_games
            )
            deals = arena.play_match(match)
            results = list(with_progress(deals, match.deals, "Deals", given.get("stderr")))
        total = arena.summarise(results)
        by_cards = {
            cards: arena.summarise([result for result in results if result.cards == cards])
            for cards in sorted({result.cards for result in results})
        }
        if given["json"]:
            parts = {cards: asdict(summary) for cards, summary in by_cards.items()}
            self.stdout.write(
                json.dumps({**asdict(total), **(asdict(wins) if wins else {}), "by_cards": parts})
            )
            return
        self.stdout.write(f"{names[0]} against {names[1]}, {seats} seats, {rules.scoring} scoring")
        self._row("cards", "deals", "lead", "exact bids", "mean ms", "p99 ms")
        for label, summary in (*by_cards.items(), ("all", total)):
            self._row(
                label,
                summary.deals,
                _with_error(summary.lead, summary.lead_se, ".2f"),
                _with_error(summary.exact_rate, summary.exact_rate_se, ".1%"),
                f"{summary.cpu_ms_mean:.1f}",
                f"{summary.cpu_ms_p99:.1f}",
            )
        self.stdout.write("The lead is points a round over the others' mean, ± a standard error.")
        if wins:
            share = _with_error(wins.win_rate, wins.win_rate_se, ".1%")
            self.stdout.write(f"It won {share} of {wins.games} games. {1 / seats:.1%} is even.")

    def _play_games(
        self, names: tuple[str, str], rules: Rules, given: dict[str, Any]
    ) -> tuple[list[arena.DealResult], arena_games.Wins]:
        bot, against = map(arena.load_level, names)
        seats, seed = given["seats"], given["seed"]
        count = ceil(given["games"] / seats)
        playing = (
            arena_games.play_set(bot, against, rules, seats, f"{seed} game {number}")
            for number in range(count)
        )
        sets = list(with_progress(playing, count, "Sets of games", given.get("stderr")))
        return [result for each in sets for result in each.rounds], arena_games.count_wins(sets)

    def _row(self, *cells: object) -> None:
        self.stdout.write("{:>5} {:>6} {:>14} {:>15} {:>8} {:>7}".format(*cells))

    def _rules(
        self, seats: int, asked: dict[str, Any], scoring: str | None, with_ismcts: bool
    ) -> Rules:
        if scoring and asked.get("scoring", scoring) != scoring:
            raise CommandError("--scoring: --rules names another scoring. Give only one of them.")
        defaults: dict[str, Any] = {"blind": False} if with_ismcts else {}
        if scoring:
            defaults["scoring"] = scoring
        try:
            return resolve_rules(seats, defaults | asked)
        except InvalidRules as error:
            raise CommandError(f"--rules: {error}") from None

    def _sizes(self, rules: Rules, seats: int, asked: list[int] | None) -> list[int]:
        most = most_cards(seats, lowest_rank=rules.lowest_rank)
        sizes = asked or [size for size in USUAL_HAND_SIZES if size <= most]
        if max(sizes) * seats > len(rules.deck):
            raise CommandError(
                f"--cards: the deck allows at most {most} cards each "
                f"at {seats} seats, not {max(sizes)}."
            )
        if max(sizes) > LARGEST_HAND:
            raise CommandError(f"--cards: a hand has at most {most} cards, not {max(sizes)}.")
        return sizes

    def _check_ismcts(
        self, rules: Rules, seats: int, sizes: list[int], *, whole_games: bool
    ) -> None:
        try:
            from games.bots.ismcts import obstacles
        except ModuleNotFoundError as error:
            if error.name != "pyspiel":
                raise
            raise CommandError("ismcts needs OpenSpiel: pip install open-spiel") from None
        if problems := list(obstacles(rules, seats, sizes, whole_games=whole_games)):
            raise CommandError("\n".join(problems))
