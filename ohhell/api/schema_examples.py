"""The examples in the schema. The tests hold them to it."""

from typing import Any

from games.models.bot_names import bot_name, short_bot_name
from games.rules import resolve_rules

_AT = "2026-03-14T19:30:00Z"
_ANA = "7c9e6679-7425-40de-944b-e07fc1f90ae7"
_GAME = "1b4e28ba-2fa1-41d2-883f-0016d3cca427"


def _error(type: str, code: str, detail: str, attr: str | None, **params: Any) -> dict[str, Any]:
    return {
        "type": type,
        "errors": [{"code": code, "detail": detail, "attr": attr, "params": params}],
    }


def _seat(seat: int, name: str = "", player_id: str | None = None) -> dict[str, Any]:
    who = {
        "name": name or bot_name(seat),
        "player_id": player_id,
        "bot": None if name else "normal",
        "bot_account": False,
    }
    rest = {"bot_name": short_bot_name(seat), "absent": False, "total": 0, "place": None}
    return {"seat": seat, **who, **rest, "forfeited": False, "earned_place": None}


REFUSAL = _error(
    "validation_error",
    "must_follow_suit",
    "Hearts were led and you hold 4H, QH.",
    "card",
    suit="H",
    cards=["4H", "QH"],
)
FAILURE = _error(
    "server_error", "unavailable", "The database does not answer. Try again.", None, wait=2
)

_CARD_PLAYED = {
    "seq": 13,
    "type": "card_played",
    "at": _AT,
    "seat": 2,
    "card": "9H",
    "move_number": 3,
    "made_by": "bot",
}
_TURN_STARTED = {
    "seq": 14,
    "type": "turn_started",
    "at": _AT,
    "seat": 0,
    "phase": "playing",
    "move_number": 4,
    "hooked_bid": None,
    "deadline": None,
    "legal_bids": [],
    "legal_cards": ["4H", "QH"],
}
_GAME_VIEW = {
    "id": _GAME,
    "kind": "online",
    "status": "playing",
    "voided": False,
    "played_on": "2026-03-14",
    "start_time": "19:30:00",
    "rules": resolve_rules(3, {"sequence": "down", "max_cards": 3}).to_json(),
    "seats": [_seat(0, "Ana", _ANA), _seat(1), _seat(2)],
    "created_at": _AT,
    "started_at": _AT,
    "ended_at": None,
    "expires_at": None,
    "public": False,
    "imported": False,
    "started_for_club": False,
    "host": 0,
    "turn_seconds": None,
    "wait_when_away": False,
    "rematch_of": None,
    "tournament_id": None,
    "paused_until": None,
    "lapses_at": None,
    "join_code": "K7M2QX9WHD",
    "hand_sizes": [3, 2, 1],
    "votes": [None, None, None],
    "move_number": 4,
    "last_event": 14,
    "round": {
        "number": 1,
        "cards": 3,
        "dealer": 1,
        "trump": "D",
        "trump_card": "7D",
        "doubled": False,
        "blind": False,
        "phase": "playing",
        "turn": 0,
        "deadline": None,
        "hooked_bid": None,
        "bids": [1, 0, 1],
        "tricks_won": [0, 0, 0],
        "trick": [{"seat": 2, "card": "9H"}],
        "open_cards": [],
    },
    "last_trick": None,
    "paper": None,
    "me": {
        "seat": 0,
        "hand": ["4H", "QH", "AS"],
        "legal_bids": [],
        "legal_cards": ["4H", "QH"],
        "next_card": None,
        "last_seen": 11,
    },
}
_CREDENTIALS = {"username": "ana", "password": "hearts-are-trumps"}

BY_COMPONENT: dict[str, Any] = {
    "Credentials": _CREDENTIALS,
    "Registration": {**_CREDENTIALS, "name": "Ana"},
    "TableRules": {"seats": 4, "rules": {"preset": "classic", "scoring": "squares"}},
    "JoinCode": {"code": _GAME_VIEW["join_code"]},
    "NewAdjustment": {"revision": 4, "seat": 1, "points": -5, "reason": "Did not follow suit"},
    "GameView": _GAME_VIEW,
    "CardPlayed": _CARD_PLAYED,
    "TurnStarted": _TURN_STARTED,
    "EventPage": {"next": None, "previous": None, "results": [_CARD_PLAYED, _TURN_STARTED]},
    "YourTurnNotice": {"type": "your_turn", "game_id": _GAME, "move_number": 4, "deadline": None},
    "ScorecardCell": {"bid": 1, "tricks": 1, "score": 11, "total": 21},
    "RecordedTrick": {"leader": 2, "cards": ["9H", "QH", "2C"], "winner": 0},
}
