"""Replays a game record through the rule book."""

from games.rules import Deal, RoundState, Rules, places


def check_record(record):
    """Every move is legal, and every stored trick, score, total and place follows from them."""
    rules = Rules.from_json(record["rules"])
    seats = len(record["seats"])
    totals = [0] * seats
    assert [round["cards"] for round in record["rounds"]] == record["hand_sizes"]
    assert record["hand_sizes"] == rules.hand_sizes_for(len(record["rounds"]))
    for index, round in enumerate(record["rounds"]):
        assert round["dealer"] == (record["rounds"][0]["dealer"] + index) % seats
        deal = Deal(round["dealer"], tuple(map(tuple, round["hands"])), round["trump_card"])
        state = RoundState.start(rules, round["number"], deal)
        for _ in range(seats):
            state = state.after(state.turn, round["bids"][state.turn])
        for trick in round["tricks"]:
            assert trick["leader"] == state.turn
            for card in trick["cards"]:
                state = state.after(state.turn, card)
            assert trick["winner"] == state.tricks[-1].winner
        assert round["tricks_won"] == list(state.tricks_won)
        assert round["scores"] == list(state.scores())
        totals = [total + score for total, score in zip(totals, round["scores"], strict=True)]
    assert [seat["total"] for seat in record["seats"]] == totals
    assert [seat["place"] for seat in record["seats"]] == places(totals)
