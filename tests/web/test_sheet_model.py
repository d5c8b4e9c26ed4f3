"""The phone, working from the server's tables, makes of any changes what the server does."""

import json
from collections import Counter
from copy import deepcopy
from random import Random
from uuid import NAMESPACE_URL, uuid5

import pytest

from games.records.paper import edits
from games.records.paper.cells import Cell, write_cells
from games.records.paper.plans import sheet_plan
from games.records.paper.progress import add_rounds, bidding_order, open_round
from games.records.paper.sheet_view import describe_sheet
from games.records.paper.view import _describe_open_round
from games.records.scorecard import scorecard
from games.records.sheet import Ending
from games.records.storage import status_of
from games.refusals import Refusal
from games.rules import InvalidRules
from games.rules.presets import PRESETS
from games.rules.scoring import METHODS
from players.folding import fold
from players.models import Player

pytestmark = pytest.mark.standalone

GAMES, STEPS = 80, 70
HOUSE = {"made_base": 3, "made_factor": 2, "made_curve": "triangular", "made_zero": 7}
OPTIONS = [
    *({"preset": name} for name in PRESETS),
    *({"scoring": name} for name in [*METHODS, "written"]),
    {"scoring": "house", "house_scoring": HOUSE | {"missed_factor": -1, "missed_per_bid": -2}},
    {"vienna": True},
    {"hook": False},
    {"hook_from_cards": 3},
    {"max_cards": 2},
    {"max_cards": 2, "open_ended": True},
    {"hand_sizes": [1], "open_ended": True},
    {"hand_sizes": [13, 8, 13]},
    {"min_cards": 8, "max_cards": 8, "strip_deck": True, "double_trumps": ["none"]},
    {"sequence": "down", "double_trumps": ["S", "none"]},
    {"trumps": ["H", "turned", "none"], "double_trumps": ["H"]},
    {"max_cards": 2, "middle_no_trump": True, "double_trumps": ["none"]},
    {"lowest_rank": "7", "sequence": "down_up"},
    {"max_cards": 3, "turn_per_player": True},
]
REPLAY = """async (json) => {
  const base = new URL("paper/model/", document.querySelector("[type=module]").src);
  const [cells, hands, model] = await Promise.all(
    ["cells.js", "hands.js", "sheet.js"].map((name) => import(new URL(name, base))),
  );
  const describe = (whole) => {
    const { plan, ...sheet } = whole;
    const longer = model.copyOf(whole);
    hands.addRounds(longer);
    const [card, round] = [model.scorecardOf(whole), model.openRound(whole)];
    return { sheet, card, round, status: model.statusOf(whole), longer: longer.hand_sizes };
  };
  const { start, changes } = JSON.parse(json);
  let sheet = hands.newSheet(start);
  const outcomeOf = (change) => {
    const clashes = [];
    try {
      const next = cells.applied(sheet, change, clashes);
      return clashes.length ? "clash" : describe((sheet = next));
    } catch (error) {
      if (!error.code) throw error;
      return clashes.length ? "clash" : error.code;
    }
  };
  return JSON.stringify([describe(sheet), ...changes.map(outcomeOf)]);
}"""


def person(name):
    return Player(id=uuid5(NAMESPACE_URL, name), name=name)


class People:
    def is_called(self, seat, name):
        return fold(seat.name) == fold(name)

    def put(self, sheet, number, name, player_id):
        if number == len(sheet.seats):
            edits.add_seat(sheet, person(name))
        else:
            edits.change_seat(sheet, number, person(name))


def describe(sheet):
    written, now, longer = describe_sheet(sheet), None, deepcopy(sheet)
    for seat in written["seats"]:
        seat["player_id"] = None
    if status_of(sheet) == "playing":
        round = open_round(sheet)
        now = _describe_open_round(sheet, round)
        for name in ("trump_card", "deadline", "trick", "open_cards"):
            del now[name]
        now["bidding_order"] = bidding_order(sheet, round)
        now["planned_trump"] = sheet.planned_trump(round, now["number"])
    add_rounds(longer)
    described = {"sheet": written, "card": scorecard(sheet), "round": now}
    return described | {"status": status_of(sheet), "longer": longer.hand_sizes}


def rest_of_the_round(random, sheet):
    """The cells that a scorer would enter next, or the first few of them."""
    round, number = open_round(sheet), sheet.rounds_scored() + 1
    order = bidding_order(sheet, round)
    open_seats = [seat for seat in order if round.entries[seat].tricks is None]
    left = round.cards - sum(won or 0 for won in round.tricks_won)
    won = Counter(random.choices(open_seats, k=left) if open_seats else [])
    values = {
        "bid": lambda seat: random.choice([0, won[seat], random.randint(0, round.cards)]),
        "tricks": won.__getitem__,
        **(
            {"score": lambda seat: random.randint(-9, 9)}
            if sheet.rules.scoring == "written"
            else {}
        ),
    }
    cells = [
        {"field": field, "round": number, "seat": seat, "was": None, "value": value(seat)}
        for field, value in values.items()
        for seat in order
        if getattr(round.entries[seat], field) is None
    ]
    return cells[: random.choice([1, 3, 99, 99])]


def any_cell(random, sheet):
    """Something that may or may not be possible, mostly quoting what is there."""
    seats, written, pick = len(sheet.seats), describe_sheet(sheet), random.choice
    seat, number = random.randrange(seats), random.randint(1, len(sheet.rounds) + 2)
    round = written["rounds"][number - 1] if number <= len(sheet.rounds) else {}
    entry = round["entries"][seat] if round else {"plays": not sheet.seats[seat].away}
    penalty = {"seat": seat, "points": -5, "reason": "Revoke", "round": pick([None, number])}
    in_entry = {
        "bid": pick([None, 0, 1, 14]),
        "tricks": pick([None, 0, 1]),
        "made": pick([None, True, False]),
        "score": pick([None, 7]),
        "plays": pick([True, False]),
    }
    in_round = {"dealer": pick([None, seat]), "trump": pick([None, "S", "H"])}
    in_game = {
        "hand_sizes": sheet.hand_sizes[: number - 1] + [pick([2, 9, 13])] * pick([0, 1, 3]),
        "seating": random.sample(range(seats), pick([seats, seats, seats - 1])),
        "decks": pick([1, 2]),
        "ending": pick(["", "", "stopped", "cancelled"]),
    }
    here, away, last = {"round": number, "seat": seat}, sheet.seats[seat].away, sheet.seats[-1].name
    choices = [
        *((field, entry.get(field), value, here) for field, value in in_entry.items()),
        *((field, round.get(field), value, {"round": number}) for field, value in in_round.items()),
        *((field, written[field], value, {}) for field, value in in_game.items()),
        (
            "cards",
            dict(enumerate(sheet.hand_sizes, 1)).get(number),
            pick([1, 13]),
            {"round": number},
        ),
        ("name", None, pick(["Els", "Fien", "Gust"]), {"seat": seats}),
        ("name", sheet.seats[seat].name, pick(["Els", "Hans"]), {"seat": seat}),
        ("name", last, None, {"seat": seats - 1}),
        ("absent", away, not away, {"seat": seat}),
        ("adjustment", pick([None, *written["adjustments"]]), pick([None, penalty]), {}),
    ]
    field, was, value, place = pick(choices)
    return {"field": field, "was": was, "value": value, **place}


def next_cells(random, sheet, done):
    chance = random.random()
    if sheet.ending and chance < 0.5:
        return [{"field": "ending", "was": sheet.ending, "value": ""}]
    if done and chance > 0.85:
        cells = done.pop()
        return [cell | {"was": cell["value"], "value": cell["was"]} for cell in reversed(cells)]
    playing = status_of(sheet) == "playing" and chance < 0.45
    return (playing and rest_of_the_round(random, sheet)) or [any_cell(random, sheet)]


def new_game(random):
    people = [person(f"P{number}") for number in range(random.randint(2, 6))]
    while True:
        rules = {k: v for options in random.sample(OPTIONS, 3) for k, v in options.items()}
        details = {"rules": rules, "decks": random.choice([1, 1, 1, 2]), "first_dealer": 1}
        try:
            return edits.new_sheet(people, details)
        except InvalidRules:
            continue


def an_evening(seed):
    """What to send to the browser, and what the server makes of each step."""
    random = Random(seed)
    sheet, changes, done = new_game(random), [], []
    start = {"plan": sheet_plan(sheet.rules, None), "decks": sheet.decks, "first_dealer": 1}
    start |= {"people": [{"name": seat.name} for seat in sheet.seats], "played_on": None}
    outcomes = [describe(sheet)]
    for _ in range(STEPS):
        cells, confirmed = next_cells(random, sheet, done), random.random() < 0.5
        changes.append({"cells": cells, "hook_broken": confirmed})
        if sheet.ending == Ending.CANCELLED and cells[0]["field"] != "ending":
            outcomes.append("game_not_playing")
            continue
        changed = deepcopy(sheet)
        try:
            write_cells(changed, [Cell(**cell) for cell in cells], People(), hook_broken=confirmed)
        except Refusal as refusal:
            outcomes.append(refusal.code)
        else:
            sheet = changed
            done.append(cells)
            outcomes.append(describe(sheet))
    return json.dumps({"start": start, "changes": changes}), json.loads(json.dumps(outcomes))


def test_the_phone_and_the_server_agree_on_every_sheet_score_and_refusal(visit):
    page, seen = visit().open("/join/").page, Counter()
    for seed in range(GAMES):
        evening, expected = an_evening(seed)
        outcomes = json.loads(page.evaluate(REPLAY, evening))
        for step, (phone, server) in enumerate(zip(outcomes, expected, strict=True)):
            assert phone == server, (seed, step, json.loads(evening)["changes"][step - 1])
            seen[server if isinstance(server, str) else server["status"]] += 1
    # The evenings must reach all of this, or their agreement would say little.
    assert set(seen) >= {
        *("playing", "finished", "cancelled", "clash", "hook", "bid_out_of_range", "bids_first"),
        *("tricks_do_not_add_up", "scores_needed", "incompatible_options", "round_not_reached"),
        *("round_in_progress", "seat_away", "too_few_players", "duplicate_name", "has_games"),
    }
