"""What a table's printed scorecard shows."""

from typing import Any

from games.admin.labels import scoring_label, trump_matters, trump_sign
from games.leagues.models import League
from games.leagues.nights import NightTable
from games.leagues.table_rules import rules_for
from games.records.sheet import WRITTEN
from games.rules import DECK, MIN_SEATS
from games.rules.explanation import scoring_sentences
from games.rules.plan import planned_trump

OPEN_ENDED_ROWS = 30
"""As many as a page holds with room to write."""


def blank_scorecard(league: League, table: NightTable) -> dict[str, Any]:
    # A correction at another table may have left one person here.
    size = max(len(table.members), MIN_SEATS)
    rules = rules_for(league, size)
    count = max(len(rules.hand_sizes()), OPEN_ENDED_ROWS if rules.open_ended else 0)
    rounds = []
    for number, cards in enumerate(rules.hand_sizes_for(count), 1):
        trump = planned_trump(rules, number, size * cards, league.decks)
        rounds.append(
            {
                "cards": cards,
                # The last seat deals first, so the first column bids first.
                "dealer": (number - 2) % size,
                "sign": trump_sign(trump),
                "doubled": trump in rules.double_trumps,
            }
        )
    return {
        "table": table,
        "rules": rules,
        "rounds": rounds,
        "with_trump": trump_matters(rules) or any(round["sign"] for round in rounds),
        "stripped": len(rules.deck) < len(DECK),
        "scoring": scoring_label(rules.scoring),
        # The players add up their own totals, so the card has to say how.
        "how_to_score": [] if rules.scoring == WRITTEN else list(scoring_sentences(rules)),
    }
