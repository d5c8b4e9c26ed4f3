"""Twelve real groups' games, played to their end and refereed here without the rule book."""

from random import Random

import pytest

from games.records import reviews
from games.records.imports import jobs
from tests.support.following import follow
from tests.support.groups import GROUPS, TURNED
from tests.support.tables import TestTable

pytestmark = pytest.mark.standalone
RANKS = "23456789TJQKA"


def first_leader(group, round):
    bidders = [(round["dealer"] + step) % group.seats for step in range(1, group.seats + 1)]
    highest = next(seat for seat in bidders if round["bids"][seat] == max(round["bids"]))
    return {"dealer_left": bidders[0], "dealer": bidders[-1], "highest_bidder": highest}[
        group.leader
    ]


def referee(group, round, trump):
    """The tricks that each seat won, having checked that every card could be played."""
    hands, won = [set(hand) for hand in round["hands"]], [0] * group.seats
    assert {card[0] for hand in hands for card in hand} <= set(group.ranks)
    leader, broken = first_leader(group, round), not group.breaks_trump
    for trick in round["tricks"]:
        cards, led = trick["cards"], trick["cards"][0][1]
        assert trick["leader"] == leader
        assert broken or led != trump or {card[1] for card in hands[leader]} == {trump}
        for step, card in enumerate(cards):
            hand = hands[(leader + step) % group.seats]
            assert card[1] == led or led not in {held[1] for held in hand}
            hand.remove(card)
        broken = broken or trump in {card[1] for card in cards}
        best = max(cards, key=lambda card: (card[1] == trump, card[1] == led, RANKS.index(card[0])))
        leader = (leader + cards.index(best)) % group.seats
        won[leader] += 1
    assert not any(hands)
    return won


@pytest.mark.slow
@pytest.mark.parametrize("number", GROUPS)
def test_a_groups_game_is_played_online_to_its_end(ana, bart, number):
    group, random = GROUPS[number], Random(number)
    table = TestTable([ana], bots=group.seats - 1, **group.rules)
    first_view = table.view()
    if group.rules.get("open_ended"):
        table.play_until(lambda game: game.round_number == len(group.hands), random)
        ana.put(f"{table.path}vote/", {"vote": "stop", "rounds": len(table.game.hand_sizes)}).ok()
    table.finish(random)

    record, events = ana.get(f"{table.path}record/").ok(), table.events()
    assert record["status"] == "finished"
    assert [round["cards"] for round in record["rounds"]] == group.hands
    blind = [event["blind"] for event in events if event["type"] == "round_started"]
    assert blind == [group.blind and cards == 1 for cards in group.hands]
    totals = [0] * group.seats
    for round, planned in zip(record["rounds"], group.planned_trumps(), strict=True):
        assert (round["trump_card"] is not None) == (planned == TURNED)
        trump = round["trump_card"][1] if planned == TURNED else planned.replace("none", "") or None
        assert (round["trump"], round["doubled"]) == (trump, bool(trump and trump in group.doubled))
        assert sum(round["bids"]) != round["cards"]
        won = referee(group, round, trump)
        scores = [group.score(*outcome, trump) for outcome in zip(round["bids"], won, strict=True)]
        assert round["scores"] == scores
        totals = [total + score for total, score in zip(totals, scores, strict=True)]
    assert [seat["total"] for seat in record["seats"]] == totals
    assert ana.get(f"{table.path}scorecard/").ok()["totals"] == totals
    assert follow(first_view, events[first_view["last_event"] :]) == table.view()

    location = bart.upload(record).headers["Location"]
    jobs.run_due_imports()
    report = bart.get(location).ok()["report"]
    assert report["problems"] == []
    imported = f"games/{report['details'][0]['game_id']}/"
    assert bart.get(f"{imported}record/").ok()["rounds"] == record["rounds"]
    last_position = f"positions/{table.game.move_number}/"
    assert bart.get(imported + last_position).ok()["totals"] == totals


@pytest.mark.parametrize("number", GROUPS)
def test_a_groups_game_is_kept_on_paper_to_its_end(ana, bart, number):
    group, random = GROUPS[number], Random(number)
    view = ana.post(
        "paper-games/", {"names": list("ABCDEF"[: group.seats]), "rules": group.rules}
    ).ok()
    path, totals = f"paper-games/{view['id']}/", [0] * group.seats
    for round, (cards, planned) in enumerate(
        zip(group.hands, group.planned_trumps(), strict=True), 1
    ):
        assert (view["round"]["cards"], view["paper"]["planned_trump"]) == (cards, planned)
        winners = random.choices(range(group.seats), k=cards)
        won = [winners.count(seat) for seat in range(group.seats)]
        # One player misses, which keeps the hook.
        bids = list(won)
        loser = random.randrange(group.seats)
        bids[loser] = random.choice([bid for bid in range(cards + 1) if bid != won[loser]])
        body = {"revision": view["paper"]["revision"], "bids": bids, "tricks": won}
        trump = planned.replace("none", "") or None
        if planned == TURNED:
            trump = body["trump"] = random.choice("CDHS")
        view = ana.patch(f"{path}rounds/{round}/", body).ok()
        for seat in range(group.seats):
            totals[seat] += group.score(bids[seat], won[seat], trump)
    if group.rules.get("open_ended"):
        assert view["status"] == "playing"
        view = ana.post(f"{path}finish/", {"revision": view["paper"]["revision"]}).ok()
    assert (view["status"], [seat["total"] for seat in view["seats"]]) == ("finished", totals)

    record = ana.get(f"games/{view['id']}/record/").ok()
    (details,) = bart.upload(record).ok()["report"]["details"]
    imported = bart.get(f"games/{details['game_id']}/record/").ok()
    assert (imported["rounds"], imported["rules"]) == (record["rounds"], record["rules"])


def test_a_review_counts_a_doubled_round_double(ana):
    rules = {"hand_sizes": [1, 1], "trumps": ["S", "H"], "double_trumps": ["S"], "blind": False}
    house = {"made_base": 10}
    table = TestTable([ana], bots=1, scoring="house", house_scoring=house, hook=False, **rules)
    table.finish()
    ana.post(f"{table.path}review/").ok()
    while reviews.review_a_round():
        pass
    moves = ana.get(f"{table.path}review/").ok()["moves"]
    bids = [move["choices"] for move in moves if "bid" in move["chosen"]]
    # With one card exactly one of the two bids is made, so together they are worth a made bid.
    assert [sum(choice["points"] for choice in bid) for bid in bids] == pytest.approx(
        [20, 10], 0.15
    )
