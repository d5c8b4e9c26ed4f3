"""The code that lets someone into a private game, or keep a paper game's score."""

import secrets

# No 0, O, 1, I or L, which are misread. Ten of these make about 2^49 codes.
ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
LENGTH = 10


def new_join_code() -> str:
    number = secrets.randbelow(len(ALPHABET) ** LENGTH)
    return "".join(ALPHABET[number // len(ALPHABET) ** at % len(ALPHABET)] for at in range(LENGTH))


def read_join_code(typed: str) -> str:
    """A code as it is stored, from one typed in any case, with spaces or hyphens."""
    return "".join(typed.replace("-", " ").split()).upper()
