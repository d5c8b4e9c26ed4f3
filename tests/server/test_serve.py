import json
import re
import signal
import sqlite3
import stat
import subprocess
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from select import select

import httpx
import pytest

from tests.support.browser import chromium_page, log_in_to_admin
from tests.support.processes import eventually
from tests.support.servers import MANAGE, PASSWORD, Server

pytestmark = pytest.mark.standalone


def test_the_first_start_prints_an_admin_who_can_log_in(server):
    password = re.search(r"Password +(\S+)", server.output)[1]
    assert f"{server.url}/admin/" in server.output
    with chromium_page() as page:
        log_in_to_admin(page, server.url, "admin", password)
        page.get_by_role("row", name="Games").get_by_role("link", name="Games").click()
        assert "Select game to view" in page.content()


def test_the_api_browser_needs_no_outside_host(server):
    with chromium_page() as page:
        asked, problems = [], []
        page.on("request", lambda request: asked.append(request.url))
        page.on("console", lambda line: line.type == "error" and problems.append(line.text))
        page.goto(f"{server.url}/api/v1/")
        page.get_by_text("Start as guest").wait_for()

        def scroll():
            # Swagger UI draws only the part of a long list that is in view.
            page.mouse.wheel(0, 300)
            return page.get_by_text("Make move").count()

        eventually(scroll, "the route for moves")
    assert [url for url in asked if not url.startswith((server.url, "data:"))] == []
    assert problems == []


def test_static_files_are_served_with_debug_off(server):
    assert httpx.get(f"{server.url}/static/admin/css/base.css").status_code == 200
    assert "DEBUG" not in httpx.get(f"{server.url}/nothing/").text


def test_the_secret_key_is_for_its_owner_only(server):
    assert stat.S_IMODE((server.data / "secret_key").stat().st_mode) == 0o600


def test_health_checks_answer_under_any_host_name(server):
    for route in ("healthz", "readyz"):
        answer = httpx.get(f"{server.url}/{route}", headers={"Host": "probe"})
        assert (answer.status_code, answer.json()["status"]) == (200, "ok")


def test_a_chunked_body_arrives_whole(server):
    chunks = iter([b'{"seats"', b": 5}"])
    answer = server.register("chunky").post(
        "games/", content=chunks, headers={"Content-Type": "application/json"}
    )
    assert len(answer.json()["seats"]) == 5


@pytest.mark.parametrize(
    "content", [b" " * 300_000, iter([b" " * 1000] * 300)], ids=["sized", "chunked"]
)
def test_an_oversized_body_is_refused_in_the_error_shape(server, content):
    answer = server.client().post("auth/login/", content=content)
    assert (answer.status_code, answer.json()["errors"][0]["code"]) == (413, "body_too_large")


def test_a_refusal_from_outside_django_is_in_the_requests_language(server):
    def detail(language):
        headers = {"Accept-Language": language}
        answer = server.client().post("auth/login/", content=b" " * 300_000, headers=headers)
        return answer.json()["errors"][0]["detail"]

    assert detail("en") == detail("de") != detail("nl") != detail("fr") != detail("")


def test_a_port_in_use_is_explained(server):
    command = [*MANAGE, "serve", "--port", str(server.port)]
    second = subprocess.run(command, env=server.env, capture_output=True, text=True)
    assert second.returncode == 1
    assert "PORT=8001" in second.stderr
    assert "Traceback" not in second.stderr


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM], ids=["ctrl-c", "sigterm"])
@pytest.mark.slow
def test_it_exits_cleanly_while_bots_are_playing(tmp_path, number):
    with Server(tmp_path).migrated() as server:
        ana = server.register("ana")
        for _ in range(3):
            ana.post("games/", json={"seats": 12, "bots": ["normal"] * 11}).raise_for_status()
        assert server.stop(number) == 0
        assert not re.search("Traceback|ERROR|WARNING", server.output), server.output


@pytest.mark.slow
def test_after_a_crash_a_game_waiting_for_a_bot_goes_on_by_itself(tmp_path, closed_port):
    # With its broker out of reach, the first server stores the game but gets no bot to move.
    with Server(tmp_path, REDIS_URL=f"redis://127.0.0.1:{closed_port}/0").migrated() as first:
        ana = first.register("ana")
        table = {"seats": 4, "bots": ["normal"] * 3}
        games = (ana.post("games/", json=table).json() for _ in range(20))
        game = next(view["id"] for view in games if view["round"]["turn"] != 0)
        key = (first.data / "secret_key").read_text()
    with closing(sqlite3.connect(first.data / "ohhell.sqlite3")) as database:
        assert database.execute("SELECT count(*) FROM games_bid").fetchone() == (0,)
    with Server(tmp_path) as second:
        ana.base_url = f"{second.url}/api/v1/"
        eventually(lambda: ana.get(f"games/{game}/").json()["me"]["legal_bids"], "the bots' bids")
        assert "Password" not in second.output
        assert (second.data / "secret_key").read_text() == key


def test_a_garbled_content_type_is_refused_in_the_error_shape(server):
    headers = {"Content-Type": "application/json; charset*=bogus''%41"}
    answer = server.client().post("auth/login/", content="{}", headers=headers)
    assert answer.json()["errors"][0]["code"] == "unsupported_media_type"


def test_a_crowd_logging_in_does_not_hold_up_other_requests(server):
    player = server.register("playing")
    account = json.dumps({"username": "playing", "password": PASSWORD})
    with ExitStack() as crowd:
        logins = [
            crowd.enter_context(closing(HTTPConnection("127.0.0.1", server.port)))
            for _ in range(24)
        ]
        for login in logins:
            login.request(
                "POST", "/api/v1/auth/login/", account, {"Content-Type": "application/json"}
            )
        assert player.get("games/").status_code == 200
        answered, _, _ = select([login.sock for login in logins], [], [], 0)
        assert len(answered) < 12
        assert {login.getresponse().status for login in logins} == {200}


def test_an_idle_connection_outlasts_uvicorns_default_of_five_seconds(server):
    with closing(HTTPConnection("127.0.0.1", server.port)) as proxy:
        proxy.request("GET", "/healthz")
        proxy.getresponse().read()
        # The socket would become readable when the server closed it.
        assert select([proxy.sock], [], [], 5.5)[0] == []
        proxy.request("GET", "/healthz")
        assert proxy.getresponse().status == 200
