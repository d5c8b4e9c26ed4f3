import re
from itertools import combinations

import pytest
from django.utils import timezone

from games.leagues.maths.draw import table_sizes
from games.leagues.models import Night, Result
from games.leagues.nights import tables_of
from games.online import automatic
from players.club_admin import admin_url
from players.models import Club
from tests.leagues.admin.pages import press, said, submit
from tests.support.choices import choose
from tests.support.people import Person


def hold(organiser, members):
    submit(organiser, admin_url(Night, "add"), members=[member.pk for member in members])
    return Night.objects.latest("created_at")


def seating(night):
    return {n: [member.name for member in table.members] for n, table in tables_of(night).items()}


def enter_totals(organiser, night, number):
    totals = {f"total-{seat}": seat for seat in range(len(seating(night)[number]))}
    return submit(organiser, admin_url(night, "sheet", number, totals=1), totals)


@pytest.fixture
def people(club):
    return [club.member(f"P{number:02}") for number in range(16)]


def test_fourteen_people_get_three_balanced_tables(organiser, people):
    tables = seating(hold(organiser, people[:14])).values()
    assert [len(table) for table in tables] == [5, 5, 4]
    assert sorted(name for table in tables for name in table) == [m.name for m in people[:14]]


def test_the_second_night_repeats_as_few_opponents_as_it_can(organiser, people):
    def pairs(night):
        return {pair for t in seating(night).values() for pair in combinations(sorted(t), 2)}

    first = hold(organiser, people[:12])
    enter_totals(organiser, first, 1)
    # Tables of 6 from two earlier tables of 6: three from each is the best there is.
    size = len(seating(first)[1])
    assert len(pairs(first) & pairs(hold(organiser, people[:12]))) == {6: 12, 4: 3}[size]


def test_one_person_makes_no_night(organiser, people):
    page = submit(organiser, admin_url(Night, "add"), members=[people[0].pk])
    assert "A table needs 2 players" in page.text
    assert not Night.objects.exists()


def test_two_people_have_a_night(organiser, club, people):
    enter_totals(organiser, hold(organiser, people[:2]), 1)
    assert len(club.standings()) == 2


def test_a_draw_makes_no_table_of_two_when_more_came():
    assert min(size for people in range(3, 100) for size in table_sizes(people)) == 3


def test_two_latecomers_join_an_open_table_or_else_get_their_own(organiser, people):
    night = hold(organiser, people[:6])
    submit(organiser, admin_url(night, "who_came"), members=[m.pk for m in people[:8]])
    assert [len(table) for table in seating(night).values()] == [8]
    enter_totals(organiser, night, 1)
    submit(organiser, admin_url(night, "who_came"), members=[m.pk for m in people[:10]])
    assert [len(table) for table in seating(night).values()] == [8, 2]


def test_two_who_were_given_a_table_keep_it_when_someone_else_leaves(organiser, people):
    night = hold(organiser, people[:7])
    press(organiser, night, "move", **{str(m.pk): 1 + (m in people[:2]) for m in people[:7]})
    submit(organiser, admin_url(night, "who_came"), members=[m.pk for m in people[:6]])
    assert sorted(seating(night)[2]) == ["P00", "P01"]


def test_a_latecomer_joins_the_smallest_table_and_nobody_else_moves(organiser, people):
    night = hold(organiser, people[:14])
    before = seating(night)
    submit(organiser, admin_url(night, "who_came"), members=[m.pk for m in people[:15]])
    assert seating(night) == {**before, 3: [*before[3], "P14"]}


@pytest.mark.parametrize(
    ("first", "then", "sizes", "warned"),
    [
        (12, 13, [7, 6], True),
        (12, 15, [6, 6, 3], True),
        (12, 16, [6, 6, 4], False),
        (13, 16, [6, 5, 5], False),
        (6, 7, [7], True),
    ],
)
def test_latecomers_move_nobody(organiser, people, first, then, sizes, warned):
    night = hold(organiser, people[:first])
    before = seating(night)
    page = submit(organiser, admin_url(night, "who_came"), members=[m.pk for m in people[:then]])
    after = seating(night)
    assert [len(table) for table in after.values()] == sizes
    assert all(after[number][: len(table)] == table for number, table in before.items())
    assert ("uneven" in said(page)) == warned


@pytest.mark.parametrize(("leaving", "sizes"), [(1, [4, 4, 4]), (3, [5, 5]), (5, [4, 4])])
def test_leavers_move_only_a_table_that_cannot_play(organiser, people, leaving, sizes):
    night = hold(organiser, people[:13])
    before = seating(night)
    staying = [m.pk for m in people[:13] if m.name not in before[1][:leaving]]
    submit(organiser, admin_url(night, "who_came"), members=staying)
    after = seating(night)
    assert [len(table) for table in after.values()] == sizes
    assert (after[2][:4], after[3][:4]) == (before[2], before[3])


def test_a_double_click_makes_one_night(organiser, people):
    url = admin_url(Night, "add")
    page = organiser.get(url)
    for came, nights in ((5, 1), (5, 1), (6, 2)):
        submit(organiser, url, page=page, members=[m.pk for m in people[:came]])
        assert Night.objects.count() == nights


def test_a_mistyped_date_can_be_changed_within_the_season(organiser, people):
    night = hold(organiser, people[:5])
    before, url = seating(night), admin_url(night, "date")
    assert "is not in the season" in submit(organiser, url, held_on="2019-03-14").text
    submit(organiser, url, held_on="2026-03-14")
    assert (str(Night.objects.get().held_on), seating(night)) == ("2026-03-14", before)


def test_people_can_be_moved_but_not_from_a_table_with_a_game(organiser, club, people):
    night = hold(organiser, people[:14])
    before = seating(night)
    mover = str(club.member(before[1][0]).pk)
    press(organiser, night, "move", **{mover: 3})
    assert seating(night) == {**before, 1: before[1][1:], 3: [*before[3], before[1][0]]}
    assert "Table 4 would have 1" in said(press(organiser, night, "move", **{mover: 4}))
    enter_totals(organiser, night, 3)
    assert "Table 3 has a game" in said(press(organiser, night, "move", **{mover: 1}))
    begun = seating(night)[3]
    press(organiser, night, "redraw")
    assert seating(night)[3] == begun


def test_each_table_gets_a_blank_scorecard_for_its_size(organiser, people):
    page = organiser.get(admin_url(hold(organiser, people[:14]), "print"))
    assert [len(card["rounds"]) for card in page.context["cards"]] == [19, 19, 23]
    assert all(member.name in page.text for member in people[:14])


@pytest.fixture
def online(organiser, club):
    club.league.rules = {"sequence": "up", "max_cards": 2}
    club.league.save()
    people = [Person(name) for name in ("ana", "bart", "cis")]
    night = hold(organiser, [club.member(person.player.name, person) for person in people])
    press(organiser, night, "start", turn_seconds=60)
    return night, people, f"games/{Result.objects.get().game_id}/"


def test_a_table_plays_online_and_counts_when_it_ends(organiser, club, online):
    night, people, path = online
    assert "has a game already" in said(press(organiser, night, "start", table=1, turn_seconds=60))
    assert "still being played" in said(press(organiser, club.season, "close"))
    assert club.standings() == []
    watched = club.organiser.get(path).ok()
    assert (watched["turn_seconds"], watched["me"]) == (60, None)
    assert watched["played_on"] == str(timezone.localdate())
    while Result.objects.get().game.status == "playing":
        automatic.advance(Result.objects.get().game_id)
        for person in people:
            view = person.get(path).ok()
            if view["me"]["legal_bids"] or view["me"]["legal_cards"]:
                person.post(f"{path}moves/", choose(view)).ok()
        club.ratings()
    assert len(club.standings()) == len(club.ratings()) == 3


def test_the_page_of_a_running_game_shows_no_card(organiser, online):
    result = Result.objects.get()
    page = organiser.get(admin_url(result)).text
    assert not any(
        f">{hand[0]}" in page or f"'{hand[0]}'" in page for hand in result.game.rounds.get().hands
    )


def test_a_table_that_everyone_left_can_start_again(organiser, online):
    night, people, path = online
    for person in people:
        person.post(f"{path}leave/")
    assert said(press(organiser, night, "start", turn_seconds=60)) == "Started table 1 online."


def test_a_table_without_logins_cannot_play_online(organiser, people):
    page = press(organiser, hold(organiser, people[:3]), "start", table=1, turn_seconds=60)
    assert "No login: " in said(page)


def test_the_admin_shows_times_on_the_clubs_clock(organiser, people, time_machine):
    Club.objects.update(time_zone="Asia/Tokyo")
    time_machine.move_to(timezone.now().replace(hour=10, minute=23), tick=False)
    page = organiser.get(admin_url(hold(organiser, people[:4]), "history"))
    assert re.search(r"\b(19:23|7:23 p\.m\.)", page.text)
    assert "Times are in the time zone Asia/Tokyo." in page.text
