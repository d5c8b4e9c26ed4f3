import subprocess
import sys
from pathlib import Path

import pytest

from games.bots import warm_up
from games.bots.kernels import blind, compiling, trials

pytestmark = pytest.mark.standalone

KERNELS = [
    blind.chance_blind,
    trials.replay,
    trials.rate_position,
    trials.guess_deals,
    trials.try_moves,
    blind.try_blind_bids,
    trials.fit_round,
    trials.rate_position_for_lead,
    trials.try_moves_for_lead,
]


def run(code):
    root = Path(__file__).parents[2]
    subprocess.run([sys.executable, "-c", code], cwd=root, check=True, timeout=300)


def test_listing_the_levels_loads_neither_numba_nor_numpy():
    run("import sys, games.bots; assert not {'numba', 'numpy'} & set(sys.modules)")


def test_warming_up_compiles_every_kernel_once_and_without_the_gil():
    warm_up()
    for kernel in KERNELS:
        assert len(kernel.signatures) == 1
        assert kernel.targetoptions["nogil"]


def test_a_second_process_finds_the_kernels_on_disk():
    warm_up()
    run(
        "from games.bots import warm_up; from games.bots.kernels.trials import try_moves;"
        "warm_up(); assert not try_moves.stats.cache_misses"
    )


@pytest.fixture
def package(tmp_path, monkeypatch):
    """Stands in for the kernels' directory."""
    (tmp_path / "policy.py").write_text("one")
    monkeypatch.setattr(compiling, "HERE", tmp_path)
    monkeypatch.delenv("NUMBA_CACHE_DIR", raising=False)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "user"))
    return tmp_path


find_cache = compiling.cache_directory.__wrapped__


def test_a_change_to_any_source_starts_a_new_cache(package):
    before = find_cache()
    (package / "policy.py").write_text("two")
    assert find_cache() != before


def test_the_cache_moves_to_the_users_directory_if_the_package_cannot_hold_it(package):
    # A file in the way stops even root, which permissions would not.
    (package / "__pycache__").touch()
    assert find_cache().parent == package / "user" / "ohhell"
    (package / "blocked").touch()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(package / "blocked"))
        assert find_cache() is None


def test_numbas_own_setting_comes_first(package, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(package / "asked"))
    assert find_cache().parent == package / "asked"
