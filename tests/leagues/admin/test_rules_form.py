"""Choosing a league's rules, and what they come to at each table."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.leagues.models import League
from games.leagues.table_rules import rules_for
from games.rules.catalogue import HOUSE_OPTIONS, OPTION_NAMED, OPTIONS, TOPICS
from games.rules.presets import PRESETS
from players.club_admin import admin_url
from tests.leagues.admin.pages import submit, words
from tests.support.forms import fields_of
from tests.support.groups import GROUPS

pytestmark = pytest.mark.standalone

ADD = "/admin/leagues/league/add/"
HOUSE = {"scoring": "house", "house_scoring": {"made_base": 5, "missed_factor": -1}}


def saved(organiser, league, stored, **typed):
    League.objects.update(rules=stored)
    page = submit(organiser, admin_url(league), typed)
    assert page.redirect_chain, page.context["adminform"].form.errors
    league.refresh_from_db()
    return league.rules


def folded(page):
    return re.findall(r"<details><summary>\s*<h2[^>]*>(.*?)</h2>", page.text)


def test_every_option_is_offered_and_only_the_preset_is_unfolded(organiser):
    page = organiser.get(ADD)
    for option in (*OPTIONS, *HOUSE_OPTIONS):
        assert option.fields or f'name="{option.name}"' in page.text
    assert folded(page) == [topic.label for topic in TOPICS.values()]


@pytest.mark.parametrize("group", GROUPS.values(), ids=map(str, GROUPS))
def test_a_groups_rules_survive_the_form(organiser, club, group):
    assert saved(organiser, club.league, group.rules) == group.rules
    changed = saved(organiser, club.league, group.rules, hook_from_cards=2)
    assert changed == {"preset": "belgian", **group.rules, "hook_from_cards": 2}


@pytest.mark.parametrize(
    "stored",
    [
        {},
        {"preset": "classic", "vienna": False, "repeat_turn": False, "hook": True},
        {"scoring": "house", "house_scoring": {"made_base": -1, "missed_base": 0}},
        {"scoring": "house", "house_scoring": {"missed_factor": 3, "missed_per_trick": -2}},
        {"scoring": "written", "house_scoring": None, "hand_sizes": None},
    ],
)
def test_a_stored_league_saves_unchanged(organiser, club, stored):
    assert saved(organiser, club.league, stored, name="Renamed") == stored


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("hand_sizes", "12, 10 8;1", [12, 10, 8, 1]),
        ("hand_sizes", "1-3 3 - 1", [1, 2, 3, 3, 2, 1]),
        ("hand_sizes", "1..3..1", [1, 2, 3, 2, 1]),
        ("trumps", "s h D c none", [*"SHDC", "none"]),
        ("trumps", "Turn up a card, No trump no trump, ♠ ♥,", ["turned", "none", "none", *"SH"]),
    ],
)
def test_lists_are_typed_as_people_write_them(organiser, club, name, text, expected):
    assert saved(organiser, club.league, {}, **{name: text})[name] == expected


@pytest.mark.parametrize(
    ("typed", "topic", "message"),
    [
        ({"hand_sizes": "3 many"}, "Rounds", "“many” is not a number of cards"),
        ({"hand_sizes": "0-3"}, "Rounds", "“0-3” is not a number of cards"),
        ({"hand_sizes": "1-52-1-52-1"}, "Rounds", "at most 200 entries"),
        ({"hand_sizes": "3", "turn_rounds": "2"}, "Rounds", "says every round already"),
        ({"turn_per_player": "on", "turn_rounds": "2"}, "Rounds", "Use only one of them"),
        ({"trumps": "spades, stars"}, "Trump", "“stars” is not a trump"),
        ({"trumps": "♠♥"}, "Trump", "is not a trump"),
        ({"strip_deck": "on", "lowest_rank": "7"}, "Deck", "Use only one of them"),
        ({"missed_factor": "2"}, "Scoring", "Say what a made bid earns"),
        ({"missed_base": "1001"}, "Scoring", "Type at most 1000"),
        ({"missed_per_trick": "-1"}, "Scoring", "Leave out the minus"),
    ],
)
def test_a_bad_value_opens_its_topic_and_stays_typed(organiser, typed, topic, message):
    page = submit(organiser, ADD, typed, name="Cup")
    assert message in page.text
    assert folded(page) == [each.label for each in TOPICS.values() if each.label != topic]
    assert all(fields_of(page).values[name] in (text, [text]) for name, text in typed.items())
    assert League.objects.count() == 1


@pytest.mark.parametrize(
    ("typed", "points"),
    [
        ({"missed_factor": 3}, -6),
        ({"missed_factor": -3}, -6),
        ({"missed_factor": 3, "missed_factor_way": "earn"}, 6),
        ({"missed_base": 10, "missed_per_bid": 1}, -13),
        ({"missed_per_trick": 1}, 1),
    ],
)
def test_house_scoring_needs_no_signs_and_no_other_choice(organiser, club, typed, points):
    saved(organiser, club.league, {"scoring": "blackout"}, made_base=10, **typed)
    assert rules_for(club.league, 4).score(bid=3, won=1, cards=5, round_number=1) == points


def test_picking_a_method_replaces_house_scoring(organiser, club):
    rules = saved(organiser, club.league, HOUSE, scoring="doubles")
    assert rules == {"preset": "belgian", "scoring": "doubles"}


def test_the_preview_shows_rounds_and_scores_and_stores_nothing(organiser, club):
    typed = {"preset": "kachuful", "decks": 1, "hand_sizes": "2 9", "double_trumps": "D"}
    text = words(organiser.post(admin_url(League, "rules"), typed))
    assert "5 players There are 2 rounds. 2 ♠ 9 ♦ \u00d72" in text
    assert "6 players There are 2 rounds. Take out the cards below the 3. 2 ♠ 8 ♦ \u00d72" in text
    assert "Bid 2 0 0 12 0 0" in text
    assert League.objects.get().rules == {}


def test_the_page_previews_what_is_stored_and_a_fault_replaces_the_preview(organiser, club):
    League.objects.update(rules=HOUSE)
    assert "Bid 1 -1 5 -1 -2 -3" in words(organiser.get(admin_url(club.league)))
    typed = {"preset": "belgian", "decks": 1, "trumps": "<b>"}
    page = organiser.post(admin_url(League, "rules"), typed)
    assert "Trump by round: “&lt;b&gt;” is not a trump" in page.text


def choice_of(name):
    return st.sampled_from(list(OPTION_NAMED[name].choices))


def some_of(**options):
    return st.fixed_dictionaries({}, optional=options)


@pytest.mark.standalone
@settings(derandomize=True, deadline=None, max_examples=200)
@given(
    st.sampled_from(list(PRESETS)),
    some_of(hand_sizes=st.lists(st.integers(1, 52), min_size=1, max_size=5))
    | some_of(turn_rounds=st.integers(1, 20), max_cards=st.integers(1, 52))
    | some_of(turn_per_player=st.just(True), min_cards=st.integers(1, 52)),
    some_of(lowest_rank=choice_of("lowest_rank")) | some_of(strip_deck=st.just(True)),
    some_of(trumps=st.lists(choice_of("trumps"), min_size=1), middle_no_trump=st.booleans()),
    st.integers(1, 8),
)
def test_any_rules_can_be_dealt_at_any_table(preset, rounds, deck, trump, decks):
    league = League(rules={"preset": preset, **rounds, **deck, **trump}, decks=decks)
    for players in range(2, 13):
        paper, online = rules_for(league, players), rules_for(league, players, online=True)
        assert players * max(paper.hand_sizes()) <= decks * len(paper.deck)
        assert players * max(online.hand_sizes()) <= len(online.deck)
