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
    assert len(forms) == 40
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


def test_a_preview_refuses_what_a_new_game_would(anonymous):
    answer = anonymous.post("rules/preview/", {"seats": 4, "rules": {"max_cards": 14}})
    assert (answer.refusal, answer.error["attr"]) == (
        (400, "incompatible_options"),
        "rules.max_cards",
    )
