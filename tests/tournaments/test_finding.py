from tests.support.tournaments import TestTournament


def find(caller, code):
    return caller.post("tournaments/find/", {"code": code})


def test_a_code_finds_its_tournament_without_entering_it(ana, bart):
    _, wanted, _ = [TestTournament(ana) for _ in range(3)]
    found = find(bart, f" {wanted.code.lower()} ").ok()
    assert (found["id"], found["entry"], found["can_enter"]) == (wanted.id, None, True)


def test_a_wrong_code_and_a_closed_tournaments_find_nothing(ana, bart):
    tournament = TestTournament(ana)
    assert find(bart, "ABCDEFGHJK").status == 404
    ana.post(f"{tournament.path}close/").ok()
    assert tournament.row.closed_at
    assert find(bart, tournament.code).status == 404
