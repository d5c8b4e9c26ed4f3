"""Brings a view up to date from events, as docs/api.md tells a client to. It knows no rules."""

from copy import deepcopy

NO_CHOICES = {"legal_bids": [], "legal_cards": []}
EMPTY_SEAT = {"name": None, "player_id": None, "bot_account": False, "bot": None}


def follow(view, events):
    view = deepcopy(view)
    for event in events:
        assert event["seq"] == view["last_event"] + 1
        view["last_event"] = event["seq"]
        _apply(view, event)
    return view


def _pick(event, *names):
    return {name: event[name] for name in names}


def _set_per_seat(view, field, values):
    for seat, value in zip(view["seats"], values, strict=True):
        seat[field] = value


def _drop_next_card(me, event):
    if event["seat"] == me.get("seat"):
        me["next_card"] = None


def _apply(view, event):
    round, me, seats = view["round"], view["me"] or {}, view["seats"]
    match event["type"]:
        case "player_joined":
            seats[event["seat"]] |= _pick(event, "name", "player_id", "bot_account")
        case "bot_added":
            seats[event["seat"]] |= _pick(event, "name", "bot")
        case "player_left" | "bot_removed":
            seats[event["seat"]] |= EMPTY_SEAT
        case "host_changed":
            view["host"] = event["seat"]
        case "game_started":
            view |= {"status": "playing", "started_at": event["at"], "expires_at": None}
            view |= {"played_on": event["at"][:10], "start_time": event["at"][11:19]}
            if "played_on" in event:
                view |= _pick(event, "played_on", "start_time")
        case "round_started":
            view["round"] = {
                **_pick(event, "cards", "dealer", "trump", "trump_card", "blind", "open_cards"),
                "doubled": event["doubled"],
                "number": event["round"],
                "bids": [None] * len(seats),
                "tricks_won": [0] * len(seats),
                "trick": [],
            }
            me["hand"] = list(event["hand"])
        case "turn_started":
            round |= {"turn": event["seat"], **_pick(event, "phase", "hooked_bid", "deadline")}
            view["paused_until"] = event.get("paused_until")
            me |= _pick(event, *NO_CHOICES)
            if event["legal_cards"] and me["next_card"] not in event["legal_cards"]:
                me["next_card"] = None
        case "deadline_extended":
            round["deadline"], view["paused_until"] = event["deadline"], event.get("paused_until")
        case "game_suspended" | "game_resumed":
            view["lapses_at"] = event.get("lapses_at")
        case "invitations_changed":
            pass
        case "player_absent":
            seats[event["seat"]] |= {"bot": event["bot"], "absent": True}
            _drop_next_card(me, event)
        case "player_returned":
            seats[event["seat"]] |= {"bot": None, "absent": False}
        case "bid_made":
            round["bids"][event["seat"]] = event["bid"]
            view["move_number"] += 1
        case "card_played":
            round["trick"].append(_pick(event, "seat", "card"))
            me["hand"] = [card for card in me.get("hand", []) if card != event["card"]]
            _drop_next_card(me, event)
            view["move_number"] += 1
        case "trick_won":
            view["last_trick"] = _pick(event, "round", "cards", "winner")
            round["tricks_won"][event["winner"]] += 1
            round["trick"] = []
        case "round_finished":
            _set_per_seat(view, "total", event["totals"])
        case "vote_cast":
            view["votes"][event["seat"]] = event["vote"]
        case "rounds_changed":
            view["hand_sizes"] = event["hand_sizes"]
            if event["agreed"]:
                view["votes"] = [None] * len(seats)
        case "game_finished" | "game_cancelled":
            view |= {"status": event["type"][5:], "round": None, "expires_at": None}
            view["ended_at"] = view["ended_at"] or event["at"]
            view["voided"] = event.get("voided", False)
            view |= {"paused_until": None, "lapses_at": None}
            me |= {"hand": [], "next_card": None, **NO_CHOICES}
            if "places" in event:
                _set_per_seat(view, "place", event["places"])
            if "forfeited" in event:
                _set_per_seat(view, "earned_place", event["earned_places"])
                for number in event["forfeited"]:
                    seats[number]["forfeited"] = True
        case unknown:
            raise AssertionError(f"No rule for following {unknown}")
