import json
from argparse import ArgumentTypeError
from dataclasses import asdict
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from games.bots import NORMAL, STRONG, arena
from games.rules import DECK, MAX_SEATS, MIN_SEATS, Rules, resolve_rules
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
        add("--seed", "fixes the deals, and the moves of all but ismcts", type=int, default=1)
        add("--scoring", "the scoring method", choices=list(METHODS), default="belgian")
        parser.add_argument(
            "--cards",
            type=_hand_sizes,
            metavar="N,N",
            help="hand sizes (default: those of 1,3,5,7,10 that the deck allows)",
        )
        parser.add_argument("--json", action="store_true", help="print one JSON object")

    def handle(self, *args: Any, **given: Any) -> None:
        seats, names = given["seats"], (given["bot"], given["against"])
        if not MIN_SEATS <= seats <= MAX_SEATS:
            raise CommandError(f"--seats: a game has {MIN_SEATS} to {MAX_SEATS}, not {seats}.")
        sizes = given["cards"] or [size for size in USUAL_HAND_SIZES if size * seats <= len(DECK)]
        rules = self._rules(seats, max(sizes), given["scoring"], arena.ISMCTS in names)
        bot, against = map(arena.load_player, names)
        match = arena.Match(bot, against, rules, seats, sizes, given["deals"], given["seed"])
        deals = arena.play_match(match)
        results = list(with_progress(deals, match.deals, "Deals", given.get("stderr")))
        total = arena.summarise(results)
        by_cards = {
            cards: arena.summarise([result for result in results if result.cards == cards])
            for cards in sorted({result.cards for result in results})
        }
        if given["json"]:
            parts = {cards: asdict(summary) for cards, summary in by_cards.items()}
            self.stdout.write(json.dumps({**asdict(total), "by_cards": parts}))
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

    def _row(self, *cells: object) -> None:
        self.stdout.write("{:>5} {:>6} {:>14} {:>15} {:>8} {:>7}".format(*cells))

    def _rules(self, seats: int, cards: int, scoring: str, with_ismcts: bool) -> Rules:
        if seats * cards > len(DECK):
            raise CommandError(
                f"--cards: the deck allows at most {len(DECK) // seats} cards each "
                f"at {seats} seats, not {cards}."
            )
        if with_ismcts:
            self._check_ismcts(seats, cards)
        options = {"max_cards": cards, "scoring": scoring, "blind": not with_ismcts}
        return resolve_rules(seats, options)

    def _check_ismcts(self, seats: int, cards: int) -> None:
        try:
            from games.bots.ismcts import MOST_SEATS
        except ModuleNotFoundError as error:
            if error.name != "pyspiel":
                raise
            raise CommandError("ismcts needs OpenSpiel: pip install open-spiel") from None
        if seats > MOST_SEATS:
            raise CommandError(f"--seats: ismcts plays at {MOST_SEATS} seats at most.")
        if seats * cards == len(DECK):
            raise CommandError(f"--cards: ismcts needs a trump, so {cards - 1} cards at most.")
