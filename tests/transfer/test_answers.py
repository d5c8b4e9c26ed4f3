import gzip
import json

import pytest
from django.test import Client

from games.leagues import joining
from games.records import exports
from ohhell.api import records
from players import links
from tests.support.clubs import TestClub
from tests.support.paper import PaperGame
from tests.support.tables import TestTable


def fetch(person, path, method="GET", **headers):
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    headers |= {"Authorization": f"Bearer {person.token}"} if person.token else {}
    url = path if path.startswith("/") else f"/api/v1/{path}"
    return person.client.generic(method, url, headers={"Accept-Encoding": "gzip", **headers})


def test_a_page_of_games_shrinks_to_a_fraction(ana):
    for _ in range(20):
        ana.post("games/", {"seats": 4}).ok()
    packed, plain = fetch(ana, "games/"), fetch(ana, "games/", Accept_Encoding="")
    assert gzip.decompress(packed.content) == plain.content
    assert int(packed["Content-Length"]) == len(packed.content) < len(plain.content) / 8
    assert packed["ETag"] == plain["ETag"]
    assert "Accept-Encoding" in plain["Vary"]


@pytest.mark.parametrize("path", ["rules/", "/static/web/api.js"])
def test_gzip_is_sent_only_to_who_accepts_it(anonymous, path):
    accepting = ["gzip", "br, gzip, zstd", "gzip;q=0.5", "identity;q=0, gzip ; q=1.0"]
    refusing = ["", "br", "identity", "gzip;q=0", "br, gzip; q=0.000, deflate", "gzip;q=x"]
    for header in accepting + refusing:
        encoding = fetch(anonymous, path, Accept_Encoding=header).get("Content-Encoding")
        assert encoding == ("gzip" if header in accepting else None), header


def test_a_view_is_304_until_the_game_changes(table):
    ana = table.people[0]
    first = fetch(ana, table.path)
    again = fetch(ana, table.path, If_None_Match=f'"other", {first["ETag"]}')
    assert (again.status_code, again.content) == (304, b"")
    assert all(again[name] == first[name] for name in ("ETag", "Vary", "Cache-Control"))
    table.play(1)
    assert fetch(ana, table.path, If_None_Match=first["ETag"]).status_code == 200


def test_head_has_the_headers_of_get(table):
    ana = table.people[0]
    head, etag = fetch(ana, table.path, "HEAD"), fetch(ana, table.path)["ETag"]
    assert (head["ETag"], head["Content-Encoding"]) == (etag, "gzip")
    assert fetch(ana, table.path, "HEAD", If_None_Match=etag).status_code == 304


def test_other_preconditions_are_still_ignored(table):
    past = "Thu, 01 Jan 2015 00:00:00 GMT"
    for header in ({"If_Match": '"x"'}, {"If_Unmodified_Since": past}, {"If_Modified_Since": past}):
        assert fetch(table.people[0], table.path, **header).status_code == 200
    body, anything = {"move_number": 0, "bid": 1}, {"If-None-Match": "*"}
    assert table.people[0].post(f"{table.path}moves/", body, headers=anything).status == 200


def test_a_spectators_copy_does_not_stand_for_a_players_view(db, anonymous):
    table = TestTable(3, public=True, sequence="down", max_cards=3)
    watched = fetch(anonymous, table.path)
    assert watched["Cache-Control"] == "private, no-cache"
    own = fetch(table.people[0], table.path, If_None_Match=watched["ETag"], Accept_Encoding="")
    assert len(own.json()["me"]["hand"]) == 3


def test_an_etag_depends_on_no_hidden_card(table, anonymous):
    def etags():
        return [fetch(person, table.path)["ETag"] for person in table.people]

    before = etags()
    table.game.rounds.update(hands=[["9H", "AS"], ["5C", "KS"], ["6C", "JD"]])
    assert [old == new for old, new in zip(before, etags(), strict=True)] == [True, False, False]


def test_someone_who_is_no_longer_allowed_gets_no_304(ana, outsider):
    game = PaperGame(ana, public=True)
    etag = fetch(outsider, game.path)["ETag"]
    ana.put(f"paper-{game.path}sharing/", {"public": False}).ok()
    assert fetch(outsider, game.path, If_None_Match=etag).status_code == 404
    etag = fetch(ana, game.path)["ETag"]
    ana.post("auth/logout/", {})
    assert fetch(ana, game.path, If_None_Match=etag).status_code == 401


def test_a_name_cannot_pass_for_a_secret(ana):
    ana.patch("me/", {"name": '"token":'}).ok()
    assert "ETag" in fetch(ana, "me/")


def test_a_download_of_all_games_is_compressed_as_it_is_made(ana, monkeypatch):
    PaperGame(ana).play()
    made = []

    def watched(player):
        for part in exports.export_games_of(player):
            made.append(part)
            yield part

    monkeypatch.setattr(records, "export_games_of", watched)
    response = fetch(ana, "me/export/")
    assert (made, response.get("ETag")) == ([], None)
    assert len(json.loads(gzip.decompress(response.getvalue()))["games"]) == 1


def test_a_workbook_is_not_compressed_again(ana):
    path = f"{PaperGame(ana).play().path}export/"
    assert "Content-Encoding" not in fetch(ana, f"{path}xlsx/")
    assert fetch(ana, f"{path}json/")["Content-Encoding"] == "gzip"


def test_a_page_without_a_secret_is_compressed_and_conditional(anonymous):
    club = TestClub("Club")
    league = club.play(Pia=30, Quinn=20, Rosa=10).game.result.season.league
    club.publish()
    for path in ("/", "/service-worker.js", f"/leagues/{league.id}/"):
        first = fetch(anonymous, path)
        again = fetch(anonymous, path, If_None_Match=first["ETag"])
        assert (first["Content-Encoding"], again.status_code) == ("gzip", 304)
        # A release may change the policy and leave the page as it is.
        assert again.get("Content-Security-Policy") == first.get("Content-Security-Policy")


def test_a_page_with_a_token_is_neither_kept_nor_compressed(ana, anonymous):
    club = TestClub("Club")
    club.member("Ivo")
    invitation = joining.invitation_link(club.club.invitations.create(lets_pick=True))
    mailed = links.reset_link(ana.user)
    paths = [link[link.index("/", 8) :] for link in (invitation, mailed)]
    for path in (*paths, "/clubs/login/", "/admin/login/"):
        # The second time, the browser has its CSRF cookie already.
        for response in (fetch(anonymous, path), fetch(anonymous, path)):
            assert (response.status_code, "no-store" in response["Cache-Control"]) == (200, True)
            assert not {"Content-Encoding", "ETag"} & set(response.headers), path


def test_another_origin_may_make_conditional_requests(anonymous, settings):
    origin = "https://app.example"
    settings.CORS_ALLOWED_ORIGINS = [origin]
    asks = {"Origin": origin, "Access-Control-Request-Method": "GET"}
    allowed = Client().options("/api/v1/rules/", headers=asks)["Access-Control-Allow-Headers"]
    first = fetch(anonymous, "rules/", Origin=origin)
    again = fetch(anonymous, "rules/", Origin=origin, If_None_Match=first["ETag"])
    assert "if-none-match" in allowed
    assert "etag" in first["Access-Control-Expose-Headers"]
    assert (again.status_code, again["Access-Control-Allow-Origin"]) == (304, origin)
