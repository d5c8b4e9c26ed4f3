"""The code that lets someone into a private game, or keep a paper game's score."""

import secrets

# 0, O, 1, I and L are left out because people confuse them. Ten characters give about 2^49 codes.
ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
LENGTH = 10


def new_join_code() -> str:
    number = secrets.randbelow(len(ALPHABET) ** LENGTH)
    return "".join(ALPHABET[number // len(ALPHABET) ** at % len(ALPHABET)] for at in range(LENGTH))


def read_join_code(typed: str) -> str:
    """Normalise a typed code to its stored form: upper case, without spaces or hyphens."""
    return "".join(typed.replace("-", " ").split()).upper()
