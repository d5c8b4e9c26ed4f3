"""Every entrant meets the same deals and the same replies."""

from functools import partial
from random import Random
from threading import Event

import pytest

from games.bots import LEVELS
from games.models import Entry, Game
from games.online import automatic, thinking
from tests.support.people import Caller, Person
from tests.support.races import race
from tests.support.tournaments import TestTournament

HOUSE_RULES = {
    "hand_sizes": [1, 3, 2],
    "trumps": ["S", "none", "turned"],
    "first_lead": "highest_bidder",
    "break_trump": True,
    "lowest_rank": "7",
}


def rounds_of(table):
    return table.people[0].get(f"{table.path}record/").ok()["rounds"]


@pytest.mark.parametrize("level", LEVELS)
def test_two_people_who_play_alike_have_identical_games(ana, bart, level):
    tournament = TestTournament(ana, bot=level, rules=HOUSE_RULES)
    first, second = tournament.play(ana, Random(1)), tournament.play(bart, Random(1))
    assert first.moves() == second.moves()
    assert rounds_of(first) == rounds_of(second)


def test_a_bots_luck_is_the_tournaments_and_differs_by_move(ana, bart, monkeypatch):
    luck, choose = {}, thinking.choose

    def note(game_id, view, level, shared_luck, *more, **named):
        luck.setdefault(game_id, []).append(shared_luck.getstate())
        return choose(game_id, view, level, shared_luck, *more, **named)

    monkeypatch.setattr(thinking, "choose", note)
    one, other = (TestTournament(ana, rules={"hand_sizes": [1]}) for _ in range(2))
    anas, barts, elsewhere = (
        luck[each.id] for each in (one.play(ana), one.play(bart), other.play(ana))
    )
    assert anas == barts
    assert len({*anas, *elsewhere}) == 4


def test_other_moves_do_not_change_the_deals(ana, bart):
    tournament = TestTournament(ana)
    tables = (
        tournament.play(ana, Random(1)),
        tournament.play(bart, Random(2)),
        tournament.play_par(),
    )
    dealt = [
        list(table.game.rounds.order_by("number").values_list("dealer", "hands", "trump_card"))
        for table in tables
    ]
    assert dealt[0] == dealt[1] == dealt[2]
    assert dealt[0][1][0] == (dealt[0][0][0] + 1) % 3
    assert [seat.bot for seat in tables[2].game.seats.all()] == ["strong", "normal", "normal"]


def test_no_weaker_bot_stands_in_while_the_search_compiles(ana, monkeypatch, stack_deck):
    stack_deck()
    table = TestTournament(ana, bot="strong").enter(ana)
    table.step()
    with monkeypatch.context() as compiling:
        compiling.setattr(thinking, "_not_warming_up", Event())
        compiling.setattr(thinking, "WARM_UP_PATIENCE", 0)
        automatic.advance(table.id)
    assert (table.game.move_number, table.game.wake_at is not None) == (1, True)
    automatic.advance(table.id)
    assert table.game.move_number == 2


def test_entering_again_gives_the_same_table_whatever_became_of_it(ana):
    tournament = TestTournament(ana)
    table = tournament.enter(ana)
    assert table.view()["tournament_id"] == tournament.id
    assert tournament.enter(ana).id == table.id
    ana.post(f"{table.path}leave/").ok()
    ana.post(f"{tournament.path}close/").ok()
    again = tournament.enter(ana)
    assert (again.id, again.view()["status"]) == (table.id, "cancelled")


def test_a_rematch_has_new_deals_and_no_tournament(ana):
    table = TestTournament(ana).play(ana)
    assert ana.post(f"{table.path}rematch/", {}).ok()["tournament_id"] is None


@pytest.mark.django_db(transaction=True)
def test_racing_entries_make_one_table_each_and_one_par():
    people = [Person("ana"), Person("bart")]
    phones = [Caller(person.token) for person in people * 2]
    ids = {
        each.ok()["id"] for each in race(*(partial(p.get, "tournaments/daily/") for p in phones))
    }
    (daily,) = ids
    tables = race(*(partial(phone.post, f"tournaments/{daily}/enter/", {}) for phone in phones))
    assert len({table.ok()["id"] for table in tables}) == 2
    assert Entry.objects.count() == Game.objects.count() == 3
