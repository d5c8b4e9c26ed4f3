"""Who will lead the first trick, as far as that can be told during the bidding."""

from math import comb, prod

from games.rules import SeatView

HIGHEST_BIDDER = "highest_bidder"


def bidding_order(view: SeatView) -> list[int]:
    return [(view.dealer + step) % view.seats for step in range(1, view.seats + 1)]


def leader_after(view: SeatView, bidder: int, bid: int) -> int:
    """Who leads, or would have led, if `bidder` bids this and no later bid takes the lead."""
    order = bidding_order(view)
    bids = {seat: view.bids[seat] for seat in order[: order.index(bidder)]} | {bidder: bid}
    return view.rules.first_leader(view.dealer, [bids.get(seat) for seat in range(view.seats)])


def may_take_lead(view: SeatView, seat: int, bid: int) -> list[int]:
    """The seats that can still take the lead after this bid by `seat`, in their order."""
    top = max(bid, *(other or 0 for other in view.bids))
    if view.rules.first_lead != HIGHEST_BIDDER or top == view.cards:
        return []
    order = bidding_order(view)
    later = order[order.index(seat) + 1 :]
    # With one card, the hook forbids the dealer the only bid that would take the lead.
    return later[:-1] if view.cards == 1 and view.rules.hooked_bid(1, 0) else later


def chance_to_lead(view: SeatView, seat: int, bid: int) -> float:
    """The later bids are taken to be as if every trick fell to a seat at random."""
    if leader_after(view, seat, bid) != seat:
        return 0.0
    share = 1 / view.seats
    no_higher = sum(
        comb(view.cards, tricks) * share**tricks * (1 - share) ** (view.cards - tricks)
        for tricks in range(bid + 1)
    )
    return prod((no_higher for _ in may_take_lead(view, seat, bid)), start=1.0)
