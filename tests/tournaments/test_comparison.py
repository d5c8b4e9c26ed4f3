import pytest

from tests.support.people import Person
from tests.support.tournaments import TestTournament


@pytest.fixture
def parted(ana, bart, stack_deck):
    """Ana and Bart play the first round alike. In the second they bid 0 and 2."""
    stack_deck((["9H", "4H", "2C"], "7D"), (["AD KD", "4H QH", "2C 3C"], "7D"))
    tournament = TestTournament(ana, rules={"hand_sizes": [1, 2], "blind": False, "hook": False})
    tables = [tournament.enter(ana), tournament.enter(bart)]
    for table, bid in zip(tables, (0, 2), strict=True):
        table.play_until(lambda game: game.round_number == 2 and game.turn == 0)
        table.play(bid)
        table.finish()
    tournament.play_par()
    return tournament, *tables


def compared(person, tournament, other=None):
    query = f"?player_id={other.player.id}" if other else ""
    return person.get(f"{tournament.path}comparison/{query}")


def test_each_round_has_both_tables_par_and_the_field(parted, ana, bart):
    comparison = compared(ana, parted[0], bart).ok()
    assert (comparison["own"]["name"], comparison["other"]["name"]) == ("ana", "bart")
    first, second = comparison["rounds"]
    assert (first["own"], first["parted"]) == (first["other"], None)
    assert second["own"] == {"bid": 0, "tricks_won": 2, "score": -2}
    assert second["other"] == second["par"] == {"bid": 2, "tricks_won": 2, "score": 12}
    assert second["field"] == {"entries": 2, "made": 1, "average": 5, "best": 12}
    assert second["trump"] == "D"


def test_both_replays_open_at_the_move_where_they_parted(parted, ana, bart):
    tournament, *tables = parted
    rounds = compared(ana, tournament, bart).ok()["rounds"]
    parting = rounds[1]["parted"]
    assert (parting["seat"], parting["own"], parting["other"]) == (0, {"bid": 0}, {"bid": 2})
    own, other = (ana.get(f"{t.path}positions/{parting['move_number']}/").ok() for t in tables)
    assert (own.pop("next_move")["bid"], other.pop("next_move")["bid"]) == (0, 2)
    assert own == other
    assert own["round_starts"] == [each["first_move"] for each in rounds]


def test_without_a_player_the_other_table_is_pars(parted, ana, outsider):
    comparison = compared(ana, parted[0]).ok()
    assert comparison["other"] == comparison["par"]
    assert ana.get(f"games/{comparison['par']['game_id']}/positions/0/").status == 200
    assert compared(ana, parted[0], outsider).status == 404


def test_after_the_close_someone_who_walked_out_compares_the_rounds_they_played(parted, ana):
    tournament, els = parted[0], Person("els")
    table = tournament.enter(els)
    table.play_until(lambda game: game.round_number == 2)
    els.post(f"{table.path}leave/").ok()
    assert compared(els, tournament).refusal == (403, "deals_hidden")
    ana.post(f"{tournament.path}close/").ok()
    first, second = compared(els, tournament, ana).ok()["rounds"]
    assert (first["own"], second["own"], second["parted"]) == (first["other"], None, None)
    assert (first["field"]["entries"], second["field"]["entries"]) == (3, 2)
    assert first["own"]["score"] + second["least"] == tournament.standings(els)["me"]["total"]
