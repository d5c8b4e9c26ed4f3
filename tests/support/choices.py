def choose(view, random=None):
    """A legal move for the viewer: the first, or a random one."""
    me = view["me"]
    kind, legal = ("bid", me["legal_bids"]) if me["legal_bids"] else ("card", me["legal_cards"])
    return {"move_number": view["move_number"], kind: random.choice(legal) if random else legal[0]}
