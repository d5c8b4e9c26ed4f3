"""A scorecard and its history of changes, for the pages of a game and of a league's result.

`names` are the players' names by seat. A league passes the names that its club uses.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.admin.labels import round_sign, trump_matters
from games.models import Game
from games.records.scorecard import scorecard
from games.records.sheet import Flag
from games.records.storage import load_sheet
from games.tables import Table
from players.deleted_name import shown_name

RECENT_REVISIONS = 30

FLAG_LABELS: dict[str, str] = {
    Flag.HOOK_BROKEN: gettext_noop("hook broken"),
    Flag.IMPOSSIBLE: gettext_noop("impossible, kept as written"),
}
PART_LABELS = {
    "rules": gettext_noop("Rules"),
    "adjustments": gettext_noop("Penalties and bonuses"),
    "hand_sizes": gettext_noop("Hand sizes"),
    "decks": gettext_noop("Decks"),
    "played_on": gettext_noop("Date"),
    "start_time": gettext_noop("Start time"),
    "ending": gettext_noop("How the game ended"),
    "seating": gettext_noop("Seating order"),
    "first_dealer": gettext_noop("First dealer"),
}
"""For every part of a sheet other than its seats and rounds."""


def scorecard_context(table: Table, names: Sequence[str]) -> dict[str, Any]:
    """The context of `scorecard.html`."""
    sheet, names = load_sheet(table), [shown_name(name) for name in names]
    card = scorecard(sheet)
    return {
        "with_trump": trump_matters(sheet.rules),
        "seats": [
            {"name": name, "absence": seat.absence, "place": seat.earned_place or seat.place}
            for seat, name in zip(table.seats, names, strict=True)
        ],
        "rounds": [
            {
                **round,
                "sign": round_sign(sheet, written, round["number"]),
                "flags": [_(FLAG_LABELS[flag]) for flag in round["flags"]],
            }
            for round, written in zip(card["rounds"], sheet.rounds, strict=True)
        ],
        "adjustments": [{**each, "name": names[each["seat"]]} for each in card["adjustments"]],
        "totals": card["totals"],
    }


def recent_revisions(game: Game, names: Sequence[str]) -> list[tuple[Any, list[str]]]:
    """The rows of `changes.html`, latest first: each revision, and the parts that it changed."""
    revisions = game.revisions.select_related("author").order_by("-number")[:RECENT_REVISIONS]
    return [
        (revision, list(dict.fromkeys(_part_label(each, names) for each in revision.changes)))
        for revision in revisions
    ]


def _part_label(change: Mapping[str, Any], names: Sequence[str]) -> str:
    part, number = change["part"], change["number"]
    if part == "round":
        return _("Round %(number)s") % {"number": number}
    if part == "seat":
        # The seat is gone if its player was added and that was undone.
        is_gone = number >= len(names)
        return (
            _("Player %(number)s") % {"number": number + 1}
            if is_gone
            else shown_name(names[number])
        )
    return _(PART_LABELS[part])
