import pytest

from tests.drill.drill import run_drill


@pytest.mark.slow
@pytest.mark.standalone
def test_no_game_stalls_and_no_move_is_lost_whatever_breaks(tmp_path):
    figures = run_drill(tmp_path, games=8, max_cards=4)
    assert figures["moves"] == 8 * 92
    assert set(figures["retries"]) == {"no answer", "503"}
