"""One person behind a name on personal sheets, and two people behind one name."""

from uuid import uuid4

import pytest

from games.models import Game
from players import guests, tokens
from tests.support.clubs import TestClub
from tests.support.paper import PaperGame
from tests.support.people import PASSWORD, Caller, Person


@pytest.fixture
def keeper(db):
    return Person("keeper")


@pytest.fixture
def kim(db):
    person = Person("kp")
    person.patch("me/", {"name": "Kim Peeters"}).ok()
    return person


def score(scorer, *names, **body):
    """A finished game, won by the first name."""
    return PaperGame(scorer, names=[*names, "Lou", "Max"][:3], totals=[3, 2, 1], **body)


def winner(game):
    return game.read()["seats"][0]["player_id"]


def id_of(person):
    return person.get("me/").ok()["id"]


def wins(person):
    return person.get(f"players/{id_of(person)}/statistics/").ok()["wins"]


def unsettled(person):
    return person.get("written-names/?unsettled=true").ok()["results"]


def answer(person, written, is_me=True):
    return person.put(f"written-names/{written}/answer/", {"is_me": is_me})


def undo(person, written):
    person.delete(f"written-names/{written}/answer/").ok()


def judge(keeper, written, person, agreed):
    return keeper.put(f"written-names/{written}/claims/{id_of(person)}/", {"agreed": agreed})


def help_score(person, game):
    person.post("paper-games/join/", {"code": game.read()["join_code"]}).ok()


def new_guest():
    return Caller(tokens.issue_token(guests.create_guest()))


@pytest.fixture
def mama(db):
    """A guest who scored a game with "Mama", and then made the account "Mama"."""
    guest = new_guest()
    score(guest, "Mama")
    login = guest.post("auth/upgrade/", {"username": "Mama", "password": PASSWORD}).ok()
    return Caller(login["token"])


def test_a_new_game_is_hers_and_she_is_asked_about_the_old_one(mama):
    assert winner(score(mama, "mama")) == id_of(mama)
    (old,) = unsettled(mama)
    assert (old["name"], old["games"], old["played_with"]) == ("Mama", 1, ["Lou", "Max"])
    assert (old["ask"], wins(mama)) == (True, 1)
    answer(mama, old["id"]).ok()
    assert (wins(mama), unsettled(mama)) == (2, [])
    assert [each["name"] for each in mama.get("players/").ok()["results"]] == ["Lou", "Mama", "Max"]


def test_after_a_no_she_is_not_asked_again_and_can_still_seat_the_other(mama):
    (old,) = unsettled(mama)
    answer(mama, old["id"], is_me=False).ok()
    game = score(mama, "Mama", "Mama", player_ids=[old["id"], None, None])
    assert [seat["player_id"] for seat in game.read()["seats"][:2]] == [old["id"], id_of(mama)]
    assert (wins(mama), unsettled(mama)) == (0, [])


def test_a_rename_and_an_import_find_the_keeper_too(keeper):
    score(keeper, "Mama")
    assert unsettled(keeper) == []
    keeper.patch("me/", {"name": "Mama"}).ok()
    keeper.upload("date,Mama,Lou,Max\n2026-03-14,62,41,27\n").ok()
    assert (wins(keeper), len(unsettled(keeper))) == (1, 1)


def test_this_is_me_covers_all_sheets_and_later_ones_and_so_does_its_undo(kim):
    games = [score(kim, "Kim") for _ in range(3)]
    (written,) = unsettled(kim)
    for _retry in range(2):
        assert answer(kim, written["id"]).ok()["claims"][0]["games"] == 3
    games.append(score(kim, "Kim"))
    own = score(kim, "Kim Peeters")
    assert wins(kim) == 5
    for _retry in range(2):
        undo(kim, written["id"])
    assert {winner(game) for game in [*games, score(kim, "Kim")]} == {written["id"]}
    assert (winner(own), wins(kim)) == (id_of(kim), 1)


def test_two_who_sat_in_one_game_are_not_one_person(kim):
    written = winner(score(kim, "Kim"))
    score(kim, "Kim", "Kim Peeters")
    assert unsettled(kim) == []
    assert answer(kim, written).refusal == (409, "played_together")
    assert wins(kim) == 0


def test_a_nameless_guest_takes_the_name(db):
    guest = new_guest()
    game = score(guest, "Mama")
    answer(guest, winner(game)).ok()
    assert (game.read()["seats"][0]["name"], wins(guest)) == ("Mama", 1)


def test_an_undo_on_the_sheet_keeps_the_person_and_never_seats_them_twice(kim):
    game = PaperGame(kim, names=["Kim", "Kim Peeters", "Max"])
    game.change("PATCH", "seats/1/", name="Lou").ok()
    game.change("PATCH", "seats/0/", absent=True).ok()
    before = game.read()["last_event"]
    answer(kim, winner(game)).ok()
    assert game.read()["last_event"] > before
    game.post("undo").ok()
    assert winner(game) == id_of(kim)
    assert game.post("undo").refusal == (409, "duplicate_name")


class TestSecondScorer:
    @pytest.fixture(autouse=True)
    def claimed(self, keeper, kim):
        self.private, self.shared = score(keeper, "Kim"), score(keeper, "Kim")
        self.written = winner(self.shared)
        help_score(kim, self.shared)
        assert [name["games"] for name in unsettled(kim)] == [1]
        answer(kim, self.written).ok()

    def test_they_get_only_the_games_that_they_score(self, keeper, kim):
        assert wins(kim) == 1
        for game in (self.private, score(keeper, "Kim")):
            assert (winner(game), kim.get(game.path).status) == (self.written, 404)

    def test_once_the_keeper_agrees_the_name_is_theirs(self, keeper, kim):
        ((claim,),) = (name["claims"] for name in unsettled(keeper))
        assert (claim["player"]["name"], claim["status"]) == ("Kim Peeters", "pending")
        assert judge(kim, self.written, kim, True).refusal == (403, "permission_denied")
        judge(keeper, self.written, kim, True).ok()
        assert winner(score(keeper, "Kim")) == id_of(kim)
        assert (wins(kim), unsettled(keeper)) == (3, [])
        assert {"id": id_of(kim), "name": "Kim", "bot_account": False} in keeper.get(
            "players/"
        ).ok()["results"]
        assert kim.get(score(keeper, "Noor").path).status == 404

    def test_renaming_their_account_gets_them_no_other_name(self, keeper, kim):
        judge(keeper, self.written, kim, True).ok()
        kim.patch("me/", {"name": "Papa"}).ok()
        assert winner(score(keeper, "Papa")) != id_of(kim)

    def test_the_keeper_can_take_all_of_it_back_for_good(self, keeper, kim):
        judge(keeper, self.written, kim, True).ok()
        score(keeper, "Kim")
        keeper.upload("date,Kim,Lou,Max\n2026-03-14,62,41,27\n").ok()
        assert wins(kim) == 4
        judge(keeper, self.written, kim, False).ok()
        undo(kim, self.written)
        assert answer(kim, self.written).refusal == (409, "already_claimed")
        assert (wins(kim), winner(self.shared)) == (0, self.written)

    def test_a_name_is_one_person(self, keeper):
        assert answer(keeper, self.written).refusal == (409, "already_claimed")

    def test_a_withdrawn_claim_cannot_be_confirmed(self, keeper, kim):
        answer(kim, self.written, is_me=False).ok()
        assert judge(keeper, self.written, kim, True).status == 404
        assert winner(self.shared) == self.written

    def test_a_deleted_account_is_not_seated_again(self, keeper, kim):
        judge(keeper, self.written, kim, True).ok()
        kim.user.delete()
        assert winner(score(keeper, "Kim")) != str(kim.player.id)


def test_a_watcher_cannot_claim_a_name(keeper, kim):
    assert answer(kim, winner(score(keeper, "Kim", public=True))).status == 404


def test_an_undo_leaves_a_game_that_a_club_has_taken(kim):
    game = score(kim, "Kim")
    answer(kim, written := winner(game)).ok()
    Game.objects.update(club=TestClub().club)
    undo(kim, written)
    assert winner(game) == id_of(kim)


class TestNamesakes:
    @pytest.fixture(autouse=True)
    def two_mamas(self, keeper):
        self.first = winner(score(keeper, "Mama"))
        self.second = keeper.post("written-names/", {"name": "Mama", "note": "Tom's"}).ok()["id"]

    def test_a_name_alone_means_what_it_did(self, keeper):
        assert winner(score(keeper, "Mama")) == self.first
        refused = keeper.post("paper-games/", {"names": ["Mama", "Mama", "Lou"]})
        assert refused.refusal == (400, "duplicate_name")

    def test_both_sit_at_one_table_and_have_their_own_figures(self, keeper):
        game = score(keeper, "Mama", "Mama", player_ids=[self.second, self.first, None])
        names = keeper.get(f"paper-{game.path}context/").ok()["names"]
        assert (names[self.first], names[self.second]) == ("Mama", "Mama (Tom's)")
        figures = [keeper.get(f"players/{id}/statistics/").ok() for id in (self.first, self.second)]
        assert [(each["games"], each["wins"]) for each in figures] == [(2, 1), (1, 1)]

    def test_the_other_joins_or_replaces_by_id(self, keeper):
        game = PaperGame(keeper, names=["Mama", "Lou", "Max"])
        game.change("PATCH", "seats/0/", name="Mama", player_id=self.second).ok()
        seats = game.post("seats", name="Mama", player_id=self.first).ok()["seats"]
        assert (seats[0]["player_id"], seats[3]["player_id"]) == (self.second, self.first)

    def test_an_id_must_be_on_the_list(self, keeper, kim):
        body = {"names": ["Kim", "Lou", "Max"]}
        for ids in ([id_of(kim), None, None], [str(uuid4()), None, None], [self.first]):
            refused = keeper.post("paper-games/", {**body, "player_ids": ids})
            assert refused.refusal == (400, "invalid")

    def test_a_name_and_its_note_can_change_and_an_unused_one_can_go(self, keeper):
        changed = keeper.patch(f"written-names/{self.second}/", {"name": "Oma", "note": ""}).ok()
        assert (changed["name"], changed["note"]) == ("Oma", "")
        keeper.delete(f"written-names/{self.second}/").ok()
        assert keeper.delete(f"written-names/{self.first}/").refusal == (409, "has_games")
