"""What a paper game's history holds, and how much."""

import json
from random import Random

import pytest

from games.models import Game, Revision
from games.records.paper import history_limit, parts
from games.records.paper.parts import adjustments_before, differences
from tests.records.test_queued_changes import bid, cell, change, send
from tests.support.database_text import tables_holding
from tests.support.paper import PaperGame
from tests.support.people import PASSWORD


@pytest.fixture
def every_list_is_cut(monkeypatch):
    monkeypatch.setattr(parts, "WHOLE_LIST_UP_TO", 0)


def penalty(number, reason="Revoke"):
    return {"seat": 0, "points": -number, "reason": reason, "round": None}


@pytest.fixture
def paper(ana):
    return PaperGame(ana)


def as_whole_lists(game):
    """Store the revisions as release 1.0.0 did."""
    after = game.read("scorecard/")["adjustments"]
    for revision in Revision.objects.order_by("-number"):
        before = adjustments_before(after, revision.changes)
        whole = [{"part": "adjustments", "number": None, "before": before, "after": after}]
        Revision.objects.filter(id=revision.id).update(changes=whole, history_size=None)
        after = before


def test_a_revision_holds_only_the_penalties_that_changed(paper):
    send(paper, *(change(cell("adjustment", penalty(n))) for n in range(1, 21))).ok()
    both_ends = change(cell("adjustment", None, penalty(1)), cell("adjustment", penalty(21)))
    send(paper, both_ends).ok()
    assert paper.history()[0]["changes"] == [
        {"part": "adjustments", "number": 0, "before": [penalty(1)], "after": []},
        {"part": "adjustments", "number": 19, "before": [], "after": [penalty(21)]},
    ]
    stored = Revision.objects.filter(number__gt=10).values_list("changes")
    assert json.dumps(list(stored)).count("Revoke") == 12


def test_a_short_list_of_penalties_is_given_whole_as_it_was_to_older_clients(paper):
    send(paper, *(change(cell("adjustment", penalty(n))) for n in range(1, 11))).ok()
    whole = list(map(penalty, range(1, 11)))
    assert paper.history()[0]["changes"] == [
        {"part": "adjustments", "number": None, "before": whole[:9], "after": whole}
    ]


@pytest.mark.standalone
def test_any_change_to_the_list_can_be_taken_back(every_list_is_cut):
    random = Random(1)
    for _ in range(500):
        before, after = (
            [penalty(random.randrange(4)) for _ in range(random.randrange(7))] for _ in range(2)
        )
        changes = differences({("adjustments", None): before}, {("adjustments", None): after})
        assert adjustments_before(after, changes) == before


def test_revisions_that_hold_whole_lists_are_listed_briefly_and_undone(paper, every_list_is_cut):
    send(paper, *(change(cell("adjustment", penalty(n))) for n in (1, 2, 3))).ok()
    history = paper.history()
    as_whole_lists(paper)
    assert paper.history() == history
    paper.post("adjustments/1/remove").ok()
    for left in ([1, 2, 3], [1, 2], [1], []):
        paper.post("undo").ok()
        assert paper.read("scorecard/")["adjustments"] == list(map(penalty, left))


def test_a_leavers_first_penalty_is_theirs_although_no_revision_holds_it(
    ana, bart, every_list_is_cut
):
    paper = PaperGame(ana)
    paper.post("adjustments", **penalty(1, "By Ana at the start")).ok()
    # As in an imported game, which begins with its penalties.
    Revision.objects.all().delete()
    Game.objects.get().scorers.add(bart.player)
    paper.change("POST", "adjustments/", by=bart, **penalty(2, "By Bart")).ok()
    ana.post("me/delete/", {"password": PASSWORD}).ok()
    assert tables_holding("at the start") == []
    assert len(tables_holding("By Bart")) == 2


def test_a_full_history_allows_only_an_undo_or_the_end(paper, monkeypatch):
    monkeypatch.setattr(history_limit, "MAX_REVISIONS", 2)
    answer = send(paper, bid(0, 1), bid(1, 0), bid(2, 0)).ok()
    assert (len(answer["saved"]), answer["refused"]["error"]["code"]) == (2, "history_full")
    refused = paper.post("adjustments", **penalty(1))
    assert (refused.status, refused.json["errors"][0]["code"]) == (409, "history_full")
    paper.post("undo").ok()
    assert paper.post("cancel").ok()["status"] == "cancelled"


def test_large_revisions_fill_it_sooner(paper, monkeypatch):
    monkeypatch.setattr(history_limit, "MAX_REVISIONS", 3)
    many = change(*(cell("adjustment", penalty(n, "x" * 200)) for n in range(1, 15)))
    assert send(paper, many).ok()["refused"]["error"]["code"] == "history_full"


def test_revisions_from_before_the_limit_do_not_count(paper, monkeypatch):
    send(paper, *(change(cell("adjustment", penalty(n))) for n in (1, 2, 3))).ok()
    as_whole_lists(paper)
    monkeypatch.setattr(history_limit, "MAX_REVISIONS", 2)
    paper.write(1, bids=[1, 0, 0]).ok()


def test_one_change_cannot_write_names_without_end(paper):
    renames = [cell("name", f"N{n + 1}", f"N{n}" if n else "Bart", seat=0) for n in range(41)]
    (error,) = send(paper, change(*renames)).json["errors"]
    assert (error["attr"], error["params"]) == ("changes.0.cells", {"most": 40})
    assert send(paper, change(*renames[:40])).ok()["sheet"]["seats"][0]["name"] == "N40"
