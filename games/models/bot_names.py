"""What a bot is called at the table."""

_BIRDS = (
    "Avocet",
    "Magpie",
    "Heron",
    "Plover",
    "Kestrel",
    "Wren",
    "Godwit",
    "Raven",
    "Tern",
    "Finch",
    "Lapwing",
    "Swift",
)


def short_bot_name(seat: int) -> str:
    return _BIRDS[seat % len(_BIRDS)]


def bot_name(seat: int) -> str:
    """Not translated, because events and records store it."""
    return f"{short_bot_name(seat)} (bot)"
