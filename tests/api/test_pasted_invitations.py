from urllib.parse import quote

import pytest

from games.join_codes import read_join_code
from tests.support.clubs import TestClub
from tests.support.paper import PaperGame
from tests.support.tables import TestTable

SITE = "https://cards.example.org"
CODE = "K7M2QX9WHD"
LINK = f"{SITE}/join/?code={CODE}"


@pytest.mark.parametrize(
    "pasted",
    [
        "k7m2q-x9whd",
        " K7M2Q X9WHD.",
        f"\u200e{CODE}\u200b",
        LINK,
        LINK.lower(),
        f"[14/03, 20:01] Ana: STRENGTHEN your game! <{LINK}>.\nSee you",
        f"{LINK}See you",
        f"{LINK}&fbclid=ABCDEFGHJK",
        f"{SITE}/join/?score&amp;code={CODE}",
        f"https://out.example/?u={quote(LINK, safe='')}&h=1",
        f"To strengthen our table, use the code {CODE}!",
    ],
)
def test_the_code_is_found(pasted):
    assert read_join_code(pasted) == CODE


def message(code, score=""):
    return f"Come and play with us tonight: {SITE}/join/?{score}code={code}. See you!"


def test_each_way_in_takes_a_whole_message(ana, bart, outsider):
    table, paper = TestTable([ana], seats=4), PaperGame(ana)
    pasted = {"code": message(table.code)}
    assert bart.post("games/join/", pasted).ok()["me"]["seat"] == 1
    assert outsider.post(f"{table.path}join/", pasted).ok()["me"]["seat"] == 2
    sheet = paper.read()
    joined = bart.post("paper-games/join/", {"code": message(sheet["join_code"], "score&")})
    assert joined.ok()["id"] == sheet["id"]


def test_another_games_link_opens_no_private_table(ana, bart):
    table, other = TestTable([ana], seats=4), TestTable([ana], seats=4)
    assert bart.post(f"{table.path}join/", {"code": message(other.code)}).status == 404


@pytest.mark.parametrize("route", ["games/join/", "paper-games/join/"])
def test_a_link_without_a_code_is_explained(ana, bart, route):
    table = TestTable([ana], seats=4)
    for link, advice in {
        f"{SITE}/{table.path}": "a game's address, which holds no code",
        f"{SITE}/clubs/join/?token=abc": "invites you to a group",
        f"{SITE}/join/?code={table.code[:6]}": "no whole code",
    }.items():
        answer = bart.post(route, {"code": link})
        assert answer.refusal == (404, "not_found")
        assert advice in answer.error["detail"]


def test_a_public_games_own_address_does_no_harm_as_its_code(ana, bart):
    table = TestTable([ana], seats=4, public=True)
    assert bart.post(f"{table.path}join/", {"code": f"{SITE}/{table.path}"}).status == 200


def test_a_groups_whole_link_does_as_its_token(bart):
    club = TestClub("Peeters")
    pasted = {"token": f"Join us ({SITE}/clubs/join/?token={quote(club.invite())})."}
    assert bart.post("clubs/join/preview/", pasted).ok()["club"]["name"] == "Peeters"
    assert bart.post("clubs/join/", pasted).status == 200
