import shutil
import subprocess
import sys

import httpx
import pytest

from tests.support.needs import need
from tests.support.processes import ROOT, eventually
from tests.support.servers import Server

pytestmark = [pytest.mark.slow, pytest.mark.standalone]


def run(*command):
    subprocess.run([sys.executable, "-m", *command], check=True, capture_output=True)


def wheel(folder):
    run("hatchling", "build", "--target", "wheel", "--directory", folder)
    (built,) = folder.glob("*.whl")
    return built


def git_url(folder):
    """A repository with these files, of which git ignores the compiled catalogues."""
    need(shutil.which("git"), "git is not installed")
    repository = folder / "repository"
    subprocess.run(["git", "init", "--quiet", repository], check=True)
    git = ["git", f"--git-dir={repository / '.git'}", f"--work-tree={ROOT}"]
    sources = ["games", "ohhell", "players", "hatch_build.py", "pyproject.toml", "README.md"]
    subprocess.run([*git, "add", *sources], cwd=ROOT, check=True)
    options = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    subprocess.run([*git, *options, "commit", "-qm", "All", "--no-gpg-sign"], check=True)
    assert b".mo\n" not in subprocess.check_output([*git, "ls-files"], cwd=ROOT)
    return f"git+{repository.as_uri()}"


def play_a_round_in_dutch(server):
    ana = server.register("ana")
    ana.headers["Accept-Language"] = "nl"
    table = {"seats": 4, "bots": ["strong", "normal", "easy"], "rules": {"hand_sizes": [2]}}
    path = f"games/{ana.post('games/', json=table).json()['id']}/"

    def move():
        view = ana.get(path).json()
        for kind in ("bid", "card"):
            if legal := view["me"][f"legal_{kind}s"]:
                body = {"move_number": view["move_number"], kind: legal[0]}
                ana.post(f"{path}moves/", json=body).raise_for_status()
        return view["status"] == "finished"

    eventually(move, "the end of the game")
    late = ana.post(f"{path}moves/", json={"move_number": 99, "bid": 0})
    assert "spel" in late.json()["errors"][0]["detail"]


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_package_plays_in_dutch_outside_the_checkout(source, tmp_path):
    site, offline = tmp_path / "site", ("--no-deps", "--no-index", "--no-build-isolation")
    run("pip", "install", *offline, "--no-compile", "--target", site, source(tmp_path))
    # Without site processing the checkout's editable install is out of reach.
    libraries = [path for path in sys.path if path.endswith("site-packages")]
    program = (sys.executable, "-S", site / "bin" / "ohhell")
    path = ":".join([str(site), *libraries])
    assert (site / "games" / "bots" / "weights.npy").exists()
    with Server(tmp_path, program=program, cwd=tmp_path, PYTHONPATH=path).migrated() as server:
        pages = ("", "admin/login/", "api/v1/docs/", "clubs/login/")
        for route in (*pages, "static/web/main.js", "static/leagues/admin.css"):
            assert httpx.get(f"{server.url}/{route}").status_code == 200
        play_a_round_in_dutch(server)
        # The search is still compiling, which must not spoil the way out.
        assert server.stop() == 0
        assert "Traceback" not in server.output
