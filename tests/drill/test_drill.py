import pytest

from tests.drill.beside import run_neighbours
from tests.drill.drill import run_drill
from tests.drill.neighbours import NEIGHBOURS


@pytest.mark.slow
@pytest.mark.standalone
def test_no_game_stalls_and_no_move_is_lost_whatever_breaks(tmp_path):
    figures = run_drill(tmp_path, games=8, max_cards=4)
    assert figures["moves"] == 8 * 92
    assert set(figures["retries"]) == {"no answer", "503"}


@pytest.mark.slow
@pytest.mark.standalone
@pytest.mark.parametrize("kind", NEIGHBOURS)
def test_games_go_on_beside_every_neighbour_and_after_a_restore(tmp_path, kind):
    figures = run_neighbours(tmp_path, kind, games=3, scale=0.02)
    assert len(figures["neighbours"]) == len(NEIGHBOURS[kind])
    assert figures["moves"] == 56 * figures["games"]
    assert figures["games_finished_after_a_restore"]
