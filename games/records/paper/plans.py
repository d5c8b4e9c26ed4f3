"""The rule book's answers as tables, from which a phone keeps score without a connection."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Annotated, Any, TypedDict

from games.records.paper_rules import resolve_paper_rules
from games.records.sheet import MAX_CARDS, MAX_DECKS, MAX_PLAYERS, MAX_ROUNDS, WRITTEN, Sheet
from games.rules import MAX_SEATS, MIN_SEATS, InvalidRules, Rules
from games.rules.plan import PlannedTrump
from games.rules.resolve import fit_to_table
from games.shapes import Reference
from games.table_view import RulesJSON


class ScoreTablesJSON(TypedDict):
    """A score is its `points`, or `made_zero`, times the round's factor, times 2 if doubled."""

    points: Annotated[list[list[int]], "By bid, then by tricks won, both from 0."]
    made_zero: Annotated[list[int], "For a made bid of 0, by the cards in a hand, from 0."]
    round_factors: Annotated[list[int], "By round."]


class RoundsPlanJSON(TypedDict):
    """The lists by round go on for as long as a game may last."""

    rules: RulesJSON
    hand_sizes: Annotated[list[int], "By round."]
    ends: Annotated[list[int], "The last round, and the last after each time of going on."]
    trumps: Annotated[
        list[PlannedTrump], "By round. `turned` means `none` if the whole deck is dealt."
    ]
    deck: Annotated[int, "The most cards that one deck can give."]
    stripped_decks: Annotated[
        list[list[int]],
        "With `strip_deck`, the cards in one deck: by decks from 1, then by players from 0.",
    ]


class SheetPlanJSON(TypedDict):
    options: Annotated[
        Annotated[dict[str, Any], Reference("ChosenRules")] | None,
        "The rules to send to play again, at a table of any size. Written scoring is left out.",
    ]
    rounds: RoundsPlanJSON
    scores: Annotated[ScoreTablesJSON | None, "Null if the scores are written."]


class TablePlanJSON(TypedDict):
    seats: int
    options: Annotated[
        dict[str, Any], Reference("ChosenRules"), "The rules to send, with hands that fit."
    ]
    rounds: RoundsPlanJSON


class TablePlansJSON(TypedDict):
    tables: Annotated[list[TablePlanJSON], "Each size of table at which the rules work."]
    scores: Annotated[ScoreTablesJSON | None, "Null if the scores are written."]


def sheet_plan(rules: Rules, options: dict[str, Any] | None) -> SheetPlanJSON:
    return {"options": options, "rounds": _rounds_plan(rules), "scores": _score_tables(rules)}


def table_plans(asked: Mapping[str, Any], decks: int) -> TablePlansJSON:
    # The smallest table with the most decks refuses only what no table could play.
    scores = _score_tables(resolve_paper_rules(MIN_SEATS, asked, MAX_DECKS))
    tables: list[TablePlanJSON] = []
    for seats in range(MIN_SEATS, MAX_SEATS + 1):
        options = fit_to_table(asked, seats, decks=decks, paper=True)
        try:
            rules = resolve_paper_rules(seats, options, decks)
        except InvalidRules:
            continue
        tables.append({"seats": seats, "options": options, "rounds": _rounds_plan(rules)})
    return {"tables": tables, "scores": scores}


def _rounds_plan(rules: Rules) -> RoundsPlanJSON:
    ends = [len(rules.hand_sizes())]
    while ends[-1] < MAX_ROUNDS:
        ends.append(rules.rounds_after_going_on(ends[-1]))
    sheet = Sheet(rules, [])
    return {
        "rules": rules.to_json(),
        "hand_sizes": rules.hand_sizes_for(MAX_ROUNDS),
        "ends": ends,
        "trumps": [rules.planned_trump(number) for number in range(1, MAX_ROUNDS + 1)],
        "deck": sheet.cards_in_a_deck,
        "stripped_decks": [
            [len(replace(sheet, decks=decks).rules_for(n).deck) for n in range(MAX_PLAYERS + 1)]
            for decks in range(1, MAX_DECKS + 1)
            if rules.strip_deck
        ],
    }


def _score_tables(rules: Rules) -> ScoreTablesJSON | None:
    if rules.scoring == WRITTEN:
        return None
    counts, score = range(MAX_CARDS + 1), partial(rules.score, cards=MAX_CARDS, round_number=1)
    made_one = [score(bid=1, won=1, round_number=number) for number in range(1, MAX_ROUNDS + 1)]
    return {
        "points": [[score(bid=bid, won=won) for won in counts] for bid in counts],
        "made_zero": [score(bid=0, won=0, cards=cards) for cards in counts],
        "round_factors": [points // made_one[0] if points else 1 for points in made_one],
    }
