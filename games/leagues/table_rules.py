"""A league's rules at a table of a given size."""

from typing import Any

from games.codes import Code
from games.leagues.models import League
from games.records.paper_rules import resolve_paper_rules
from games.records.sheet import WRITTEN
from games.refusals import Conflict
from games.rules import MAX_SEATS, MIN_SEATS, Rules
from games.rules.catalogue import OPTIONS
from games.rules.checking import check_options
from games.rules.errors import InvalidRules
from games.rules.resolve import fit_to_table
from games.sentences import Sentence


def options_for(league: League, players: int, decks: int, *, paper: bool = True) -> dict[str, Any]:
    """The league's options, with hands that are too large for this table reduced."""
    return fit_to_table(league.rules, max(players, MIN_SEATS), decks=decks, paper=paper)


def online_options(league: League, seats: int) -> dict[str, Any]:
    options = options_for(league, seats, 1, paper=False)
    if options.get("scoring") == WRITTEN:
        message = Sentence("To play online, the league needs a scoring method.")
        raise Conflict(Code.SCORES_NEEDED, message, "rules")
    return options


def rules_for(league: League, players: int, *, online: bool = False) -> Rules:
    decks = 1 if online else league.decks
    options = options_for(league, players, decks, paper=not online)
    return resolve_paper_rules(players, options, decks)


def require_playable(league: League) -> None:
    """Raise `InvalidRules` unless the league's rules work at a table of every size."""
    # `fit_to_table` takes only valid options. Written scores are valid, but only on paper.
    asked = {
        name: value for name, value in league.rules.items() if (name, value) != ("scoring", WRITTEN)
    }
    if problems := list(check_options(asked, OPTIONS)):
        raise InvalidRules(problems)
    for players in range(MIN_SEATS, MAX_SEATS + 1):
        rules_for(league, players)
        rules_for(league, players, online=True)
