"""A compacted game answers as it did, and goes on following its players."""

from django.utils import timezone

from games.leagues import merging, voiding
from games.models import Event, Game, Pack, PlayedCard, Review
from games.records.reviews import review_a_round
from players.models import User
from tests.support.clubs import TestClub
from tests.support.contract import openapi
from tests.support.people import PASSWORD, Caller
from tests.support.tables import TestTable, all_events
from tests.support.tournaments import TestTournament

TWO_ROUNDS = {"sequence": "down", "max_cards": 2}
OWN = ["games/", "me/export/", "me/export/everything/"]


def reading_routes(game):
    """Each GET route under a game, so that a new one is compared too. Streams need a server."""
    start = "/api/v1/games/{id}/"
    ends = [
        path.removeprefix(start)
        for path, methods in openapi()["paths"].items()
        if path.startswith(start) and "get" in methods
    ]
    assert {"events/", "record/", "review/"} <= set(ends)
    ends = [end for end in ends if "{" not in end and end != "stream/"]
    ends += ["export/csv/", *(f"positions/{move}/" for move in (0, 5, game.move_number))]
    ends += [f"events/?after={after}&page_size=7" for after in range(0, game.last_event + 7, 7)]
    return [f"games/{game.id}/{end}" for end in ends]


def answers(viewers, routes):
    """As bytes, since the order of keys counts for an ETag."""
    found = {}
    for number, viewer in enumerate(viewers):
        headers = {"Authorization": f"Bearer {viewer.token}"} if viewer.token else {}
        for route in routes:
            answer = viewer.client.get(f"/api/v1/{route}", headers=headers)
            found[number, route] = answer.status_code, answer.get("ETag"), answer.getvalue()
    return found


def assert_compaction_changes_no_answer(compact, time_machine, game, viewers, *more_routes):
    # Time stands still, since a download says when it was made.
    time_machine.move_to(timezone.now(), tick=False)
    routes = [*reading_routes(game), *more_routes]
    before, cards = answers(viewers, routes), PlayedCard.objects.count()
    assert {before[0, route][0] for route in (f"games/{game.id}/events/", *more_routes)} == {200}
    compact()
    assert cards > PlayedCard.objects.count() == 0
    assert not game.events.filter(player=None, seq__lt=game.last_event).exists()
    assert answers(viewers, routes) == before


def review(person, table):
    person.post(f"{table.path}review/").ok()
    while review_a_round():
        pass
    return person.get(f"{table.path}review/").ok()


def club_table(ana, bart, hand_sizes):
    club = TestClub()
    club.league.rules = {"hand_sizes": hand_sizes}
    club.league.save()
    club.member("Ana", ana), club.member("Bart", bart)
    return club, TestTable.for_season(club.season, [ana, bart])


def test_a_public_game_gives_every_viewer_the_same_bytes(
    compact, time_machine, ana, bart, outsider, anonymous
):
    table = TestTable([ana, bart], bots=1, public=True, turn_seconds=60, **TWO_ROUNDS)
    table.finish()
    review(ana, table)
    viewers = [ana, bart, outsider, anonymous]
    assert_compaction_changes_no_answer(compact, time_machine, table.game, viewers, *OWN)


def test_a_clubs_game_that_was_broken_off_gives_every_viewer_the_same_bytes(
    compact, time_machine, ana, bart, outsider, anonymous
):
    club, table = club_table(ana, bart, [2, 2])
    table.play_until(lambda game: game.move_number == 9)
    voiding.void(table.game.result, "Wrong table")
    viewers = [ana, bart, club.organiser, outsider, anonymous]
    assert_compaction_changes_no_answer(compact, time_machine, table.game, viewers, *OWN)


def test_a_tournaments_tables_compare_as_before(compact, time_machine, ana, bart):
    tournament = TestTournament(ana)
    table, _ = tournament.play(ana), tournament.play(bart)
    tournament.play_par()
    comparison = f"{tournament.path}comparison/"
    routes = comparison, f"{comparison}?player_id={bart.player.id}"
    assert_compaction_changes_no_answer(compact, time_machine, table.game, [ana, bart], *routes)


def test_an_imported_record_keeps_its_cards(compact, time_machine, table, outsider):
    table.finish()
    outsider.upload(table.people[0].get(f"{table.path}record/").ok()).ok()
    imported = Game.objects.get(owner=outsider.player)
    assert_compaction_changes_no_answer(compact, time_machine, imported, [outsider], *OWN)


def test_a_review_made_afterwards_is_the_same(compact, table):
    table.finish()
    before = review(table.people[0], table)
    assert any("card" in move["chosen"] for move in before["moves"])
    Review.objects.all().delete()
    compact()
    assert review(table.people[0], table) == before


def test_the_admin_shows_the_same_events_tricks_and_cards(compact, table, client):
    table.play(1, 0, 0, "9H", "QH", "2C")
    table.finish()
    client.force_login(User.objects.create_superuser("root"))

    def card_by_card():
        page = client.get(f"/admin/games/game/{table.id}/change/").text
        return page[page.index("field-finished_rounds") : page.rindex("</fieldset>")]

    before = card_by_card()
    assert "9H QH 2C, led by" in before
    assert f"<td>{table.game.last_event - 1}</td>" in before
    compact()
    assert card_by_card() == before


def test_an_old_move_is_still_told_from_its_repeat(compact, table):
    table.play(1, 0, 0, "9H", "QH", "2C")
    table.finish()
    compact()
    assert table.send(0, move_number=0, bid=1).status == 200
    assert table.send(0, move_number=3, card="9H").status == 200
    assert table.choose_next(1, "QH", move_number=3).status == 200
    for other in (
        table.send(0, move_number=3, card="AS"),
        table.send(1, move_number=3, card="9H"),
        table.send(0, move_number=2, card="9H"),
        table.choose_next(1, "4H", move_number=3),
    ):
        assert other.refusal == (409, "game_not_playing")


def test_events_are_added_after_compaction_and_members_merged(compact, ana, bart):
    club, table = club_table(ana, bart, [1])
    table.finish()
    before = table.events()
    compact()
    voiding.void(table.game.result, "No")
    voiding.restore(table.game.result)
    merging.merge_members(club.member("Anna"), club.member("Ana"))
    compact()
    *old, voided, restored = table.events()
    assert old == before
    assert (voided["voided"], restored["seq"]) == (True, len(before) + 2)


def test_events_follow_a_handover_a_new_name_and_a_deletion(compact, ana, bart):
    guest = Caller(Caller().post("auth/guest/", {"name": "Visitor"}).ok()["token"])
    table = TestTable([guest, bart], **TWO_ROUNDS)
    table.finish()
    joined, *rest = table.events(seat=0)
    compact()
    guest.post("auth/login/", {"username": "ana", "password": PASSWORD}).ok()
    ana.patch("me/", {"name": "Anna"}).ok()
    renamed = joined | {"name": "Anna", "player_id": str(ana.player.id)}
    assert all_events(ana, table.path) == [renamed, *rest]
    ana.post("me/delete/", {"password": PASSWORD}).ok()
    assert table.events(seat=1)[0] == renamed | {"name": "Deleted player"}
    bart.post("me/delete/", {"password": PASSWORD}).ok()
    assert not any(model.objects.exists() for model in (Game, Event, Pack))
