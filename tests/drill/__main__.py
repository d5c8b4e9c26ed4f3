"""The full drill: `python -m tests.drill`. It prints its figures, or fails."""

import json
import os
import tempfile
from pathlib import Path

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tests.settings")
django.setup()

from tests.drill.drill import run_drill  # noqa: E402

with tempfile.TemporaryDirectory(prefix="ohhell-drill-") as folder:
    figures = run_drill(Path(folder), games=50, max_cards=5)
print(json.dumps(figures, indent=2))
if any(moves["slowest_seconds"] >= 2 for moves in figures["moves_without_redis"].values()):
    raise SystemExit("A move took 2 seconds or more while Redis was away.")
