"""The organiser's pages use their own labels, never the API's names and values."""

import re
from random import Random

import pytest
from django.utils.html import strip_tags

from games.leagues import nights
from games.leagues.models import League, Night
from games.leagues.templatetags.league_tables import season_formula
from games.rules.catalogue import HOUSE_OPTIONS, OPTIONS
from players.club_admin import admin_url
from tests.leagues.admin.pages import submit


def test_the_rules_form_names_no_option_as_the_api_does(organiser):
    page = submit(organiser, admin_url(League, "add"), name="Cup", min_cards=9, max_cards=5)
    text = strip_tags(page.text)
    assert "The smallest hand is larger than the largest." in text
    names = [option.name for option in (*OPTIONS, *HOUSE_OPTIONS) if "_" in option.name]
    assert not any(name in text for name in (*names, "null"))


def test_a_refusal_quotes_the_labels_that_the_form_shows(organiser):
    typed = {"name": "Cup", "scoring": "anderson", "vienna": "True"}
    form = submit(organiser, admin_url(League, "add"), typed).context["adminform"].form
    assert re.findall("“(.*?)”", form.errors["vienna"][0]) == [
        dict(form.fields["scoring"].choices)["anderson"],
        form.fields["vienna"].label,
    ]


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ({"preset": "plump"}, "A made bid of 0 scores 5, of 1 scores 11"),
        ({"max_cards": 8, "strip_deck": True}, "NT"),
        ({"scoring": "written"}, "Scoring: Always typed in."),
        ({"scoring": "blackout", "vienna": True}, "Scoring: Blackout, with Vienna."),
        ({"hook_from_cards": 3}, "add up to the cards, from 3 cards on."),
    ],
)
def test_a_blank_scorecard_states_its_rules_in_words(organiser, club, rules, expected):
    League.objects.update(rules=rules)
    night = Night.objects.create(season=club.season, held_on="2026-03-14")
    nights.set_attendance(night, [club.member(name) for name in "ABC"], Random(1))
    assert expected in organiser.get(admin_url(night, "print")).text


@pytest.mark.parametrize(
    ("tie_breaks", "expected"),
    [
        (("", "", ""), "Players with level points share their rank."),
        (("games", "", "games"), "Level points are decided by most games."),
        (("wins", "games", "head_to_head"), "by most wins, then most games, then head to head."),
    ],
)
def test_the_formula_names_each_tie_break(club, tie_breaks, expected):
    season = club.season
    season.first_tie_break, season.second_tie_break, season.third_tie_break = tie_breaks
    assert season_formula(season).endswith(expected)


def test_names_stay_text_inside_translated_sentences(organiser, club):
    League.objects.update(name="<b>Cup")
    result = club.play(**{"<b>Ana": 2, "Bart": 1})
    submit(organiser, admin_url(result, "void"), reason="<b>Why")
    night = Night.objects.create(season=club.season, held_on="2026-03-14")
    nights.set_attendance(night, [club.member(name) for name in ("<b>Ana", "B", "C")], Random(1))
    invitation = f"/clubs/join/?token={club.invite(club.member('<b>Ana'))}"
    league_page = f"/leagues/{club.league.id}/"
    for url in ("/admin/", admin_url(result), admin_url(night), league_page, invitation):
        page = organiser.get(url).text
        assert "&lt;b&gt;" in page, url
        assert "<b>" not in page, url
