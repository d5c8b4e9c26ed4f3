import pytest

from games.rules import resolve_rules
from tests.support.groups import GROUPS
from tests.support.paper import PaperGame
from tests.support.tables import TestTable


def test_the_rule_book_describes_every_option_of_a_game(anonymous, ana):
    book = anonymous.get("rules/").ok()
    rules = ana.post("games/", {"seats": 4}).ok()["rules"]
    assert sorted(option["name"] for option in book["options"]) == sorted(rules)
    default = next(p for p in book["presets"] if p["name"] == book["default_preset"])
    assert {"seats": 4, "rounds": 23, "rules": rules} in default["tables"]


def test_a_form_built_from_the_rule_book_is_accepted(anonymous, ana):
    book = anonymous.get("rules/").ok()
    forms = [(t["seats"], t["rules"]) for preset in book["presets"] for t in preset["tables"]]
    forms += [(size["seats"], {"max_cards": size["max_cards"]}) for size in book["table_sizes"]]
    forms += [
        (4, {"scoring": scoring["name"], "vienna": scoring["allows_vienna"]})
        for scoring in book["scorings"]
        if scoring["name"] != "house"
    ]
    assert len(forms) == 87
    for seats, rules in forms:
        assert (
            rules.items()
            <= ana.post("games/", {"seats": seats, "rules": rules}).ok()["rules"].items()
        )


def test_a_preview_explains_the_chosen_rules(anonymous):
    def explained(**rules):
        answer = anonymous.post("rules/preview/", {"seats": 4, "rules": rules}).ok()
        return " ".join(paragraph["text"] for paragraph in answer["how_to_play"])

    belgian = explained()
    for fact in ("23 rounds", "from 1 each to 12 and back", "dealer may not", "but your own"):
        assert fact in belgian
    other = explained(preset="classic", sequence="down", max_cards=13, hook=False)
    assert "from 13 each to 1." in other
    assert "nothing is trump" in other
    assert "dealer may not" not in other
    assert "but your own" not in other
    house = {"made_base": 5, "made_factor": 1, "missed_factor": -1}
    assert "0 scores 5, of 1 scores 6" in explained(scoring="house", house_scoring=house)


def test_every_option_but_the_preset_is_in_one_topic(anonymous):
    book = anonymous.get("rules/").ok()
    in_topics = [name for topic in book["topics"] for name in topic["options"]]
    assert ["preset", *in_topics] == [option["name"] for option in book["options"]]


@pytest.mark.parametrize(
    ("group", "facts"),
    [
        (1, ["Spades are always trump.", "A bid of 0 scores -10 with one trick."]),
        (2, ["round by round: 12, 10, 8,", "Clubs, Diamonds, Hearts, Spades, No trump."]),
        (3, ["The dealer leads the first trick.", "Trump may not be led until"]),
        (4, ["The deck has 48 cards, from the 3 up.", "but your own"]),
        (5, ["Nothing is trump.", "The highest bidder leads", "highest card of the suit led wins"]),
        (7, ["played 3 times.", "Round 11 has no trump.", "played with: Spades."]),
        (8, ["40 cards", "With 8 cards each the whole deck is dealt"]),
        (9, ["The 1-card round is played 4 times."]),
        (10, ["until everyone agrees to stop"]),
    ],
)
def test_how_to_play_tells_a_groups_own_rules(anonymous, group, facts):
    body = {"seats": GROUPS[group].seats, "rules": GROUPS[group].rules}
    text = " ".join(p["text"] for p in anonymous.post("rules/preview/", body).ok()["how_to_play"])
    assert [fact for fact in facts if fact not in text] == []


def test_a_scoring_comes_with_house_numbers_only_if_they_score_the_same(anonymous):
    starts = {s["name"]: s["as_house_scoring"] for s in anonymous.get("rules/").ok()["scorings"]}
    assert {name for name in starts if not starts[name]} == {"hybrid", "anderson", "house"}

    def scores(**options):
        score = resolve_rules(4, options).score
        return [score(bid=b, won=w, cards=9, round_number=7) for b in range(10) for w in range(10)]

    for name, numbers in starts.items():
        if numbers:
            assert scores(scoring="house", house_scoring=numbers) == scores(scoring=name)


def test_a_preview_lists_the_rounds_and_what_bids_score(anonymous):
    rules = {"hand_sizes": [2, 8, 1], "trumps": ["S", "turned", "turned"], "lowest_rank": "7"}
    rules["double_trumps"] = ["S", "none"]
    preview = anonymous.post("rules/preview/", {"seats": 4, "rules": rules}).ok()
    assert preview["rounds"] == [
        {"cards": 2, "trump": "S", "doubled": True},
        {"cards": 8, "trump": "none", "doubled": True},
        {"cards": 1, "trump": "turned", "doubled": False},
    ]
    examples = preview["score_examples"]
    assert (preview["deck"], examples["round"], examples["cards"]) == (32, 2, 8)
    assert examples["points"][2] == [-2, -1, 12, -1, -2]


def test_a_preview_with_decks_is_of_a_paper_game(anonymous):
    body = {"seats": 4, "rules": {"max_cards": 20}}
    assert anonymous.post("rules/preview/", body).status == 400
    assert anonymous.post("rules/preview/", {**body, "decks": 2}).ok()["deck"] == 104


def test_last_times_rules_are_the_preset_and_its_changes_and_fit_another_table(ana, bart):
    assert ana.get("me/rules/").ok() == {"recent": []}
    ours = {"preset": "dutch_boerenbridge", "max_cards": 8}
    ours |= {"strip_deck": True, "turn_per_player": True}
    TestTable([bart, ana], seats=4, preset="plump")
    for _ in range(2):
        game = PaperGame(ana, names=["A", "B", "C", "D"], rules=ours)
    game.post("seats", name="E").ok()
    PaperGame(ana, totals=[1, 2, 3])
    recent = ana.get("me/rules/").ok()["recent"]
    assert [each["rules"] for each in recent] == [ours, {"preset": "plump"}]
    again = ana.post("games/", {"seats": 6, "rules": recent[0]["rules"]}).ok()
    assert (again["rules"]["lowest_rank"], again["hand_sizes"].count(8)) == ("3", 6)


@pytest.mark.parametrize("route", ["games/", "paper-games/"])
def test_a_largest_hand_that_was_typed_stays_even_if_the_preset_gave_the_same(ana, route):
    table = {"seats": 6} if route == "games/" else {"names": list("ABCDEF")}
    for rules in ({"preset": "belgian"}, {"preset": "belgian", "max_cards": 8}):
        assert ana.post(route, {**table, "rules": rules}).ok()["rules"]["max_cards"] == 8
        assert ana.get("me/rules/").ok()["recent"][0]["rules"] == rules


def test_a_preview_refuses_what_a_new_game_would(anonymous):
    answer = anonymous.post("rules/preview/", {"seats": 4, "rules": {"max_cards": 14}})
    assert (answer.refusal, answer.error["attr"]) == (
        (400, "incompatible_options"),
        "rules.max_cards",
    )
