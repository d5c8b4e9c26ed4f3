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


def bot_name(seat: int) -> str:
    return f"{_BIRDS[seat % len(_BIRDS)]} (bot)"
