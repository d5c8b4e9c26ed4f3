import json
import sys
from argparse import ArgumentTypeError
from collections.abc import Sequence
from math import log
from typing import Any

from django.core.management import BaseCommand, CommandParser

from games.leagues.maths.backtest import Backtest, backtest
from games.leagues.maths.finishes import Finish, order_of_play
from games.records.imports import importer
from games.records.imports.reports import describe_report
from games.records.reading import ReadGame
from games.sentences import Audience
from ohhell.management.file_options import add_file_options, problem_line, read_given_file
from players.folding import fold


def _parse_game_count(text: str) -> int:
    if not text.isdecimal():
        raise ArgumentTypeError("give a number of games, 0 or more")
    return int(text)


def _in_order_of_play(games: Sequence[ReadGame]) -> list[ReadGame]:
    def key(index: int) -> tuple[Any, ...]:
        return order_of_play(games[index].sheet.played_on, games[index].sheet.start_time, index)

    return [games[index] for index in sorted(range(len(games)), key=key)]


def _finishes_of_people(game: ReadGame) -> dict[str, Finish]:
    seats = zip(game.sheet.seats, game.sheet.totals(), strict=True)
    return {
        fold(seat.name): Finish(total, seat.away)
        for number, (seat, total) in enumerate(seats)
        if number not in game.bots
    }


class Command(BaseCommand):
    help = "Measure how well the ratings predict the games in a file. Needs no database."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--warm-up",
            type=_parse_game_count,
            default=20,
            metavar="GAMES",
            help="how many games are rated before any is scored (default: %(default)s)",
        )
        parser.add_argument("--json", action="store_true", help="print one JSON object")
        add_file_options(parser)

    def handle(self, *args: Any, **given: Any) -> None:
        outcome = read_given_file(given)
        importer.check_alone(outcome)
        for problem in outcome.reading.problems:
            style = self.style.ERROR if problem.level == "error" else self.style.WARNING
            self.stderr.write(problem_line(problem), style)
        if outcome.reading.refused:
            self.stderr.write("Nothing was measured, because of the errors above.")
            if given["json"]:
                problems = describe_report(outcome, Audience.COMMAND)["problems"]
                self.stdout.write(json.dumps({"problems": problems}))
            sys.exit(1)
        games = map(_finishes_of_people, _in_order_of_play(list(outcome.games())))
        result = backtest(games, given["warm_up"])
        if given["json"]:
            self.stdout.write(json.dumps(result._asdict()))
        else:
            self._print(result, given["warm_up"])

    def _print(self, result: Backtest, warm_up: int) -> None:
        write = self.stdout.write
        write(f"Games rated: {result.games}. People: {result.people}. Warm-up: {warm_up}.")
        if result.pairs:
            write(f"Pairs scored: {result.pairs}")
            write(f"Accuracy: {result.accuracy:.1%} (a coin gets 50%)")
            write(f"Log loss: {result.log_loss:.4f} (a coin gets {log(2):.4f}; lower is better)")
        elif not result.games:
            write("No pair was scored: no game has two people in it. Bots are not rated.")
        elif result.games <= warm_up:
            write("No pair was scored: the warm-up took every game. Lower --warm-up.")
        else:
            write("No pair was scored: after the warm-up, everyone tied.")
