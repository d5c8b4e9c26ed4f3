"""The real settings, with Argon2 at its lowest cost. The usual one is 0.2 s for each login."""

from django.contrib.auth.hashers import Argon2PasswordHasher

from ohhell.settings import *  # noqa: F403


class QuickArgon2(Argon2PasswordHasher):
    time_cost, memory_cost, parallelism = 1, 8, 1


PASSWORD_HASHERS = [f"{__name__}.QuickArgon2"]
