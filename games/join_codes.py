"""The code that lets someone into a private game, or keep a paper game's score."""

import re
import secrets
from urllib.parse import unquote

# 0, O, 1, I and L are left out because people confuse them. Ten characters give about 2^49 codes.
ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
LENGTH = 10
_CODE = f"[{ALPHABET}]{{{LENGTH}}}"
_IN_A_LINK = re.compile(f"[?&;]code=({_CODE})", re.IGNORECASE | re.ASCII)
# In capitals only, since an ordinary word can be spelt with the same letters.
_AMONG_WORDS = re.compile(rf"(?<![\w/=-]){_CODE}(?![\w/=-])")


def new_join_code() -> str:
    number = secrets.randbelow(len(ALPHABET) ** LENGTH)
    return "".join(ALPHABET[number // len(ALPHABET) ** at % len(ALPHABET)] for at in range(LENGTH))


def is_join_code(text: str) -> bool:
    return bool(re.fullmatch(_CODE, text))


def read_join_code(typed: str) -> str:
    """The code in its stored form, from however it was typed, or from a link or a message."""
    # Some messengers wrap a link in one of their own, which percent-encodes it.
    text = unquote(typed)
    if in_link := _IN_A_LINK.search(text):
        return in_link[1].upper()
    bare = "".join(filter(str.isalnum, text)).upper()
    if not is_join_code(bare) and (in_words := _AMONG_WORDS.search(text)):
        return in_words[0]
    return bare


def holds_join_code(typed: str, code: str) -> bool:
    return secrets.compare_digest(read_join_code(typed).encode(), code.encode())
