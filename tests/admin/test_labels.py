"""A game's page uses labels, never the API's names and values."""

from dataclasses import fields

import pytest
from django.utils.html import strip_tags

from games.admin.events import AGREEMENTS, BOT_LABELS, SENTENCES, VOTES, event_sentences
from games.admin.sheets import FLAG_LABELS, PART_LABELS
from games.bots import LEVELS
from games.models import Event, EventType, Vote
from games.online.votes import cast_vote
from games.records.sheet import Flag, Sheet
from tests.support.paper import PaperGame
from tests.support.tables import TestTable


def text_of(root, game):
    return " ".join(strip_tags(root.get(f"/admin/games/game/{game.id}/change/").text).split())


def test_every_value_has_a_label():
    assert SENTENCES.keys() == set(EventType)
    assert VOTES.keys() == AGREEMENTS.keys() == set(Vote)
    assert BOT_LABELS.keys() == LEVELS.keys()
    assert FLAG_LABELS.keys() == set(Flag)
    assert PART_LABELS.keys() == {field.name for field in fields(Sheet)} - {"seats", "rounds"}


def test_rules_are_listed_by_their_labels(root, ana):
    game = PaperGame(ana, rules={"scoring": "house", "house_scoring": {"made_base": 5}})
    text = text_of(root, game)
    assert "Hand sizes: Up, then down; Smallest hand: 1;" in text
    assert "The hook; " in text
    assert "Scoring: House; Points for a made bid: 5;" in text
    assert not any(name in text for name in ("up_down", "min cards", "made_base", "None;"))


def test_house_rules_fixed_trumps_and_votes_are_in_words(root, db):
    table = TestTable(2, hand_sizes=[2, 3, 4], trumps=["S", "none"], double_trumps=["S"])
    first = table.people[0].player
    assert "Trump: Spades. This round counts double." in text_of(root, table)
    table.play_until(lambda game: game.round_number == 2)
    cast_vote(table.id, first, Vote.GO_ON, 3)
    text = text_of(root, table)
    assert "Our own list of hands: 2, 3, 4; Trump by round: Spades, No trump;" in text
    assert "Largest hand" not in text
    assert "Round 2 is being bid. There is no trump." in text
    assert "Trump: Spades. This round counts double." in text
    assert f"Votes: {first.name} voted to play more rounds." in text


def test_a_scoring_that_is_typed_in_says_so(root, ana):
    game = PaperGame(ana, rules={"scoring": "written"})
    assert "Scoring: Always typed in" in text_of(root, game)


def test_changes_and_flags_are_labelled(root, ana):
    game = PaperGame(ana)
    game.write(1, bids=[1, 1, 0], tricks=[1, 1, 0], hook_broken=True).ok()
    game.post("adjustments", seat=1, points=-5, reason="Revoke").ok()
    game.post("undo").ok()
    text = text_of(root, game)
    assert "(hook broken)" in text
    assert "Wrote in a round Round 1" in text
    assert "Gave a penalty or bonus (undone) Penalties and bonuses" in text
    assert not any(name in text for name in ("hook_broken", "add_adjustment"))


def test_a_change_to_a_seat_that_is_gone_is_still_listed(root, ana):
    game = PaperGame(ana)
    game.post("seats", name="Els").ok()
    game.post("undo").ok()
    assert "Added a player (undone) Player 4" in text_of(root, game)


def test_events_and_rounds_are_sentences_with_names(root, table):
    table.play(1, 0, 0, "9H", "QH", "2C", "4H", "3D", "AS")
    text, first = text_of(root, table), table.people[0].player.name
    assert f"{first} bid 1." in text
    assert f"{first} played 9H." in text
    assert f"led by {first}" in text
    assert not any(name in text for name in (*EventType.values, "made_by", "None", "seat 0"))


def test_a_bots_level_is_labelled(root, ana):
    assert "A bot took seat 3: Normal bot." in text_of(root, TestTable([ana], seats=3, bots=1))


@pytest.mark.parametrize(
    ("kind", "data", "expected"),
    [
        (
            "card_played",
            {"seat": 1, "card": "AS", "made_by": "timeout"},
            "Bart played AS. Chosen by: Bot, after a missed deadline.",
        ),
        (
            "player_absent",
            {"seat": 0, "bot": "normal", "reason": "timeouts"},
            "A bot took over from Ana (Missed turns): Normal bot.",
        ),
        (
            "turn_started",
            {"seat": 0, "deadline": "2026-03-14T20:15:00Z"},
            "Ana is to move. The deadline is 2026-03-14 20:15:00.",
        ),
        (
            "deadline_extended",
            {"deadline": "2026-03-14T20:15:00Z"},
            "The deadline moved to 2026-03-14 20:15:00.",
        ),
        ("vote_cast", {"seat": 1, "vote": "stop"}, "Bart voted to stop after this round."),
        ("vote_cast", {"seat": 1, "vote": None}, "Bart withdrew their vote."),
        (
            "rounds_changed",
            {"hand_sizes": [1], "agreed": "stop"},
            "The table agreed to stop after this round. The game now has 1 round.",
        ),
        (
            "rounds_changed",
            {"hand_sizes": [1, 2], "agreed": None},
            "Nobody has stopped the game, so it goes on. The game now has 2 rounds.",
        ),
        (
            "game_cancelled",
            {"reason": "expired"},
            "The game was cancelled. It waited too long for players.",
        ),
    ],
)
def test_an_events_values_are_labelled(kind, data, expected):
    assert event_sentences(Event(type=kind, data=data), ["Ana", "Bart"]) == expected
