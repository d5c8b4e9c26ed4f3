import subprocess
import sys

import httpx
import pytest

from tests.support.processes import eventually
from tests.support.servers import Server

pytestmark = [pytest.mark.slow, pytest.mark.standalone]


def test_an_installed_wheel_serves_outside_the_checkout(tmp_path):
    def run(*command):
        subprocess.run([sys.executable, "-m", *command], check=True, capture_output=True)

    run("hatchling", "build", "--target", "wheel", "--directory", tmp_path)
    (wheel,) = tmp_path.glob("*.whl")
    site = tmp_path / "site"
    run("pip", "install", "--no-deps", "--no-index", "--target", site, wheel)
    # Without site processing the checkout's editable install is out of reach.
    libraries = [path for path in sys.path if path.endswith("site-packages")]
    program = (sys.executable, "-S", site / "bin" / "ohhell")
    path = ":".join([str(site), *libraries])
    assert (site / "games" / "bots" / "weights.npy").exists()
    with Server(tmp_path, program=program, cwd=tmp_path, PYTHONPATH=path) as server:
        pages = ("", "admin/login/", "api/v1/docs/", "clubs/login/")
        for route in (*pages, "static/web/main.js", "static/leagues/admin.css"):
            assert httpx.get(f"{server.url}/{route}").status_code == 200
        ana = server.register("ana")
        game = ana.post("games/", json={"seats": 4, "bots": ["strong"] * 3}).json()["id"]
        eventually(lambda: ana.get(f"games/{game}/").json()["me"]["legal_bids"], "a turn")
        # The search is still compiling, which must not spoil the way out.
        assert server.stop() == 0
        assert "Traceback" not in server.output
