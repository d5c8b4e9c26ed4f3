import os
from pathlib import Path
from statistics import fmean
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from games.bots.network import WEIGHTS_FILE, save_weights
from games.bots.training import SEED, STEPS, Training
from ohhell.management.progress import with_progress


class Command(BaseCommand):
    help = "Learn the strong bot's policy by self-play. The defaults give the shipped weights."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("--steps", type=int, default=STEPS, help="of learning (default: %(default)s)")
        add("--seed", type=int, default=SEED, help="fixes the result (default: %(default)s)")
        add("--output", type=Path, default=WEIGHTS_FILE, help="(default: the shipped file)")

    def handle(self, *args: Any, steps: int, seed: int, output: Path, **given: Any) -> None:
        if steps < 1:
            raise CommandError("--steps: give 1 or more.")
        if not 0 <= seed < 2**32:
            raise CommandError(f"--seed: give a number from 0 to {2**32 - 1}.")
        if output.is_dir() or not os.access(output.parent, os.W_OK):
            raise CommandError(f"--output: cannot write {output}.")
        training = Training(seed)
        made = list(with_progress(training.run(steps), steps, "Steps", given.get("stderr")))
        save_weights(training.weights, output)
        self.stdout.write(f"Wrote {output}. Bids made in the last steps: {fmean(made[-100:]):.1%}.")
