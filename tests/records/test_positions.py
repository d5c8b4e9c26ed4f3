from random import Random

from tests.support.tables import TestTable


def test_every_position_is_what_the_table_was_with_all_hands_open(db):
    table, random = TestTable(3, max_cards=3, sequence="down"), Random(3)
    moments = []
    while table.game.status == "playing":
        moments.append([table.view(seat) for seat in range(3)])
        table.step(random)
    for views in moments:
        view = views[0]
        position = table.people[1].get(f"{table.path}positions/{view['move_number']}/").ok()
        assert position["round"] == {**view["round"], "open_cards": []}
        assert position["last_trick"] == view["last_trick"]
        assert position["totals"] == [seat["total"] for seat in view["seats"]]
        assert position["next_move"]["seat"] == view["round"]["turn"]
        if view["round"]["blind"]:
            assert [[card["card"]] for card in view["round"]["open_cards"]] == position["hands"][1:]
        else:
            assert position["hands"] == [each["me"]["hand"] for each in views]
    end = table.view()
    last = table.people[0].get(f"{table.path}positions/{end['move_number']}/").ok()
    assert (last["round"], last["totals"]) == (None, [seat["total"] for seat in end["seats"]])
    assert table.people[0].get(f"{table.path}positions/{end['move_number'] + 1}/").status == 404


def test_hands_open_only_for_a_finished_online_game_and_for_who_may_see_it(table, paper, outsider):
    path = f"{table.path}positions/0/"
    assert table.people[0].get(path).refusal == (409, "game_not_finished")
    assert paper.scorer.get(f"{paper.play().path}positions/0/").refusal == (
        409,
        "not_an_online_game",
    )
    table.finish()
    assert outsider.get(path).status == 404
