"""The real settings, with one more route: the floor that a move is compared with."""

from ohhell.settings import *  # noqa: F403

ROOT_URLCONF = "tests.bench.floor"
