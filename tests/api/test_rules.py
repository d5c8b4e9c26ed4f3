def test_the_rule_book_describes_every_option_of_a_game(anonymous, ana):
    book = anonymous.get("rules/").ok()
    rules = ana.post("games/", {"seats": 4}).ok()["rules"]
    assert [option["name"] for option in book["options"]] == list(rules)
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
