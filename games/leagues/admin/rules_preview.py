"""What a league's rules come to at tables of each size, for the page on which they are chosen."""

from typing import Any

from games.admin.labels import trump_label, trump_sign
from games.leagues.admin.rules_form import RulesForm
from games.leagues.models import League
from games.leagues.table_rules import rules_for
from games.records.sheet import WRITTEN
from games.rules import DECK, MAX_SEATS, MIN_SEATS, InvalidRules
from games.rules.options import TURNED
from games.rules.plan import plan_rounds, score_examples
from games.sentences import Audience

USUAL_SIZES = (4, 5, 6)


def preview_of(form: RulesForm) -> dict[str, Any]:
    """The context of `rules_preview.html`: of what was typed, or else of what is stored."""
    if form.is_bound and not (form := RulesForm(form.data)).is_valid():
        return {
            "faults": [
                (form[name].label if name in form.fields else "", error)
                for name, errors in form.errors.items()
                for error in errors
            ]
        }
    league = form.instance
    try:
        tables = [_table(league, players) for players in range(MIN_SEATS, MAX_SEATS + 1)]
    except InvalidRules as error:
        return {"faults": [("", problem.text(Audience.SCREEN)) for problem in error.problems]}
    rules = rules_for(league, USUAL_SIZES[0])
    return {
        "usual": [table for table in tables if table["players"] in USUAL_SIZES],
        "others": [table for table in tables if table["players"] not in USUAL_SIZES],
        "open_ended": rules.open_ended,
        "turned": TURNED in rules.trumps,
        "doubles": [trump_label(trump) for trump in dict.fromkeys(rules.double_trumps)],
        "scores": None if rules.scoring == WRITTEN else score_examples(rules),
    }


def _table(league: League, players: int) -> dict[str, Any]:
    rules, online = rules_for(league, players), rules_for(league, players, online=True)
    return {
        "players": players,
        "rounds": [
            {**round, "sign": trump_sign(round["trump"]), "label": trump_label(round["trump"])}
            for round in plan_rounds(rules, players, league.decks)
        ],
        "lowest_rank": rules.lowest_rank if len(rules.deck) < len(DECK) else None,
        "online": online.largest_hand if online.largest_hand < rules.largest_hand else None,
    }
