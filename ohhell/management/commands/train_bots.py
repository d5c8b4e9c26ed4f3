import os
from pathlib import Path
from statistics import fmean
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from games.bots import EXPERT, STRONG, expert_training, training
from games.bots.network import EXPERT_WEIGHTS_FILE, WEIGHTS_FILE, save_weights
from ohhell.management.progress import with_progress


class Command(BaseCommand):
    help = "Learn a bot's policy by playing. The defaults give the shipped weights."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("--level", choices=[STRONG, EXPERT], default=STRONG, help="(default: %(default)s)")
        steps = f"{training.STEPS} for {STRONG}, {expert_training.STEPS} for {EXPERT}"
        add("--steps", type=int, help=f"of learning (default: {steps})")
        add(
            "--seed",
            type=int,
            default=training.SEED,
            help="fixes the result (default: %(default)s)",
        )
        add("--output", type=Path, help="(default: the level's shipped file)")

    def handle(
        self,
        *args: Any,
        level: str,
        steps: int | None,
        seed: int,
        output: Path | None,
        **given: Any,
    ) -> None:
        is_expert = level == EXPERT
        output = output or (EXPERT_WEIGHTS_FILE if is_expert else WEIGHTS_FILE)
        if steps is None:
            steps = expert_training.STEPS if is_expert else training.STEPS
        if steps < 1:
            raise CommandError("--steps: give 1 or more.")
        if not 0 <= seed < 2**32:
            raise CommandError(f"--seed: give a number from 0 to {2**32 - 1}.")
        if output.is_dir() or not os.access(output.parent, os.W_OK):
            raise CommandError(f"--output: cannot write {output}.")
        learner = expert_training.ExpertTraining(seed) if is_expert else training.Training(seed)
        results = list(with_progress(learner.run(steps), steps, "Steps", given.get("stderr")))
        save_weights(learner.weights, output)
        last = fmean(results[-100:])
        result = (
            f"Lead in the last steps: {last:.2f}"
            if is_expert
            else f"Bids made in the last steps: {last:.1%}"
        )
        self.stdout.write(f"Wrote {output}. {result}.")
