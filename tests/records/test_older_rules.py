"""Games that were stored before an option existed."""

from dataclasses import fields

import pytest

from games.models import Game, Revision
from games.rules import HouseScoring, Rules, resolve_rules
from games.rules.catalogue import HOUSE_OPTIONS, OPTIONS


def without_vienna(rules):
    return {name: value for name, value in rules.items() if name != "vienna"}


def forget_vienna(game_id):
    game = Game.objects.get(id=game_id)
    game.rules = without_vienna(game.rules)
    game.save()


def test_the_catalogue_and_the_rules_have_the_same_options():
    assert sorted(option.name for option in OPTIONS) == sorted(Rules().to_json())
    assert [option.name for option in HOUSE_OPTIONS] == [f.name for f in fields(HouseScoring)]


@pytest.mark.parametrize("option", [option.name for option in OPTIONS])
def test_stored_rules_may_lack_any_option(option):
    stored = resolve_rules(4).to_json()
    del stored[option]
    assert Rules.from_json(stored) == resolve_rules(4)


def test_an_online_game_that_lacks_an_option_shows_its_default_and_plays_on(table):
    forget_vienna(table.id)
    assert table.view(0)["rules"]["vienna"] is False
    table.finish()
    assert table.view(0)["status"] == "finished"


def test_a_change_of_rules_that_lack_an_option_can_be_undone(ana):
    path = f"paper-games/{ana.post('paper-games/', {'names': ['A', 'B', 'C']}).ok()['id']}/"
    game = ana.patch(path, {"revision": 0, "rules": {"scoring": "squares"}}).ok()
    forget_vienna(game["id"])
    revision = Revision.objects.get()
    (change,) = revision.changes
    change |= {side: without_vienna(change[side]) for side in ("before", "after")}
    revision.save()
    undone = ana.post(f"{path}undo/", {"revision": 1}).ok()["rules"]
    assert (undone["scoring"], undone["vienna"]) == ("belgian", False)
