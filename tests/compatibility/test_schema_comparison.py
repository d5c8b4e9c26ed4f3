"""The comparison itself, on changed copies of the schema of 1.0.0."""

import json

import pytest

from tests.compatibility.interface import released_schema
from tests.compatibility.schema_comparison import breaking_changes

pytestmark = pytest.mark.standalone

GONE = object()
EXPORT = "/api/v1/games/{id}/export/{file_type}/"
JSON_EXPORT = "/api/v1/games/{id}/export/json/"
LIST = "paths|/api/v1/games/|get"
CREATE = "paths|/api/v1/games/|post"
PAGE_SIZE = f"{LIST}|parameters|5"
SEATS = "NewGame|properties|seats"
USERNAME = "Registration|properties|username"
EMAIL = "Registration|properties|email"
SEAT = "Seat|properties"
EVENTS = "Event|anyOf|0"
SUITS = ["C", "D", "H", "S"]


@pytest.fixture(scope="module")
def released():
    return released_schema("1.0.0")


@pytest.fixture
def today(released):
    return json.loads(json.dumps(released))


def ref(name):
    return {"$ref": f"#/components/schemas/{name}"}


def change(schema, path, value):
    """Set or delete the node at a `|`-separated path, from the top or from a component's name."""
    *steps, last = (int(step) if len(step) == 1 else step for step in path.split("|"))
    node = schema if path.startswith(("paths", "components")) else schema["components"]["schemas"]
    for step in steps:
        node = node[step]
    if value is GONE:
        del node[last]
    else:
        node[last] = value


@pytest.mark.parametrize(
    ("path", "value", "report"),
    [
        (CREATE, GONE, "POST /api/v1/games/: the operation is gone"),
        (f"{CREATE}|operationId", "new_game", "operationId is no longer create_game"),
        (f"paths|{EXPORT}|get|security", [{"token": []}], "callers with no token"),
        ("components|securitySchemes|ticket|name", "key", "ticket: the security scheme changed"),
        (f"paths|{EXPORT}|get|parameters|0|schema|enum", ["csv", "xlsx"], "json/: the operation"),
        (PAGE_SIZE, GONE, "the parameter page_size is gone"),
        (f"{PAGE_SIZE}|required", True, "the parameter page_size is newly required"),
        (f"{PAGE_SIZE}|explode", False, "the parameter page_size is written differently"),
        (f"{PAGE_SIZE}|schema|maximum", 100, "page_size: maximum is narrower"),
        (f"{PAGE_SIZE}|schema|default", 20, "page_size: the default changed"),
        (f"{LIST}|requestBody", {"required": True}, "the body is newly required"),
        (f"{CREATE}|requestBody|content|application/json", GONE, "accepts application/json"),
        ("NewGame|properties|public", GONE, "NewGame.public: is no longer accepted"),
        ("NewGame|required", ["seats", "public"], "NewGame.public: is newly required"),
        (f"{SEATS}|type", "string", "NewGame.seats: the type changed from integer to string"),
        (f"{SEATS}|minimum", 4, "NewGame.seats: minimum is narrower"),
        (f"{SEATS}|multipleOf", 2, "NewGame.seats: multipleOf is narrower"),
        (f"{SEATS}|enum", [3, 4], "NewGame.seats: is newly limited to an enum"),
        ("NewGame|properties|bots|maxItems", 3, "NewGame.bots: maxItems is narrower"),
        ("NewGame|properties|bots|items|enum", ["easy", "strong"], "no longer accepts 'normal'"),
        ("NewGame|properties|turn_seconds|nullable", GONE, "turn_seconds: no longer accepts null"),
        ("RuleOptions|properties|preset|enum", ["classic"], "no longer accepts 'belgian'"),
        (f"{USERNAME}|minLength", 3, "username: minLength is narrower"),
        (f"{USERNAME}|pattern", "^[a-z]+$", "username: pattern may be narrower"),
        (f"{USERNAME}|format", "email", "username: format is narrower"),
        (EMAIL, {"type": "string", "format": "email"}, "email: format is narrower"),
        (EMAIL, {"type": "string", "pattern": "^.+@.+$"}, "email: pattern may be narrower"),
        (EMAIL, {"type": "string", "pattern": "^([a-z]+@.+)?$"}, "email: pattern may be narrower"),
        (f"{CREATE}|responses|201", GONE, "the status 201 is gone"),
        (f"{CREATE}|responses|202", {}, "the status 202 is new"),
        (f"{CREATE}|responses|201|headers|Location", GONE, "the header Location is gone"),
        (f"paths|{EXPORT}|get|responses|200|content|text/csv", GONE, "answers in text/csv"),
        (f"{SEAT}|total", GONE, "Seat.total: is gone"),
        ("Seat|required|0", GONE, "Seat.absent: is no longer always sent"),
        (f"{SEAT}|total|type", "number", "Seat.total: the type changed from integer to number"),
        (f"{SEAT}|total|nullable", True, "Seat.total: may newly be null"),
        (f"{SEAT}|total", {}, "Seat.total: the type changed from integer to None"),
        (f"{SEAT}|player_id|format", GONE, "Seat.player_id: is no longer in the format uuid"),
        (f"{SEAT}|bot|x-extensible-enum|0", GONE, "Seat.bot: no longer lists 'easy'"),
        ("Seat|nullable", True, "Seat: may newly be null"),
        ("LastTrick|properties|winner", GONE, "winner: is gone"),
        ("Phase|enum", ["bidding", "playing", "over"], "'over' was added to a closed enum"),
        ("Phase|enum", GONE, "Phase: no longer lists 'bidding'"),
        ("ErrorCode|x-extensible-enum|0", GONE, "ErrorCode: no longer lists 'account_deleted'"),
        (f"{EVENTS}|oneOf|0", GONE, "Event: the type player_joined is gone"),
        (f"{EVENTS}|discriminator|mapping|bid_made", GONE, "Event: the type bid_made is gone"),
        ("BidMade|properties|bid", GONE, "Event(bid_made).bid: is gone"),
        ("Notice|anyOf|0|oneOf|0", GONE, "Notice: the type your_turn is gone"),
        ("YourTurnNotice|required", ["type"], "Notice(your_turn).game_id: is no longer always"),
    ],
)
def test_a_break_is_reported(released, today, path, value, report):
    change(today, path, value)
    assert report in "\n".join(breaking_changes(released, today))


def test_a_renamed_component_is_reported(released):
    renamed = json.loads(json.dumps(released).replace('/Seat"', '/Chair"'))
    components = renamed["components"]["schemas"]
    components["Chair"] = components.pop("Seat")
    assert breaking_changes(released, renamed) == ["Seat: the component is gone"]


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("NewGame|properties|colour", {"type": "string"}),
        ("NewGame|required", []),
        (f"{SEATS}|maximum", 20),
        (f"{SEATS}|type", "number"),
        ("NewGame|properties|bots|items|enum", ["easy", "normal", "strong", "perfect"]),
        (EMAIL, {"type": "string", "maxLength": 254}),
        (EMAIL, {"type": "string", "maxLength": 254, "pattern": "^(.+@.+)?$"}),
        (f"{SEAT}|colour", {"type": "string"}),
        (f"{SEAT}|place|nullable", GONE),
        (f"{SEAT}|bot|x-extensible-enum", ["easy", "normal", "strong", "perfect"]),
        ("GameView|properties|round|type", "object"),
        ("PartChange|properties|before", {}),
        (f"{CREATE}|responses|409", {"$ref": "#/components/responses/Refused"}),
    ],
)
def test_an_addition_or_another_spelling_is_no_break(released, today, path, value):
    change(today, path, value)
    assert breaking_changes(released, today) == []


@pytest.mark.parametrize(
    ("component", "use"),
    [
        ({"enum": [*SUITS, None], "nullable": True}, ref("Trump")),
        ({"enum": SUITS}, {"type": "string", "nullable": True, "allOf": [ref("Trump")]}),
    ],
)
def test_an_inline_enum_may_become_a_component(released, today, component, use):
    change(today, "Trump", {"type": "string", **component})
    for name in ("Round", "RoundChange"):
        change(today, f"{name}|properties|trump", use)
    assert breaking_changes(released, today) == []

    change(today, "Trump|enum", ["C", "D", "H", "N"])
    assert {
        "RoundChange.trump: no longer accepts 'S'",
        "Round.trump: 'N' was added to a closed enum",
    } <= set(breaking_changes(released, today))


def test_events_may_become_a_plain_union_and_gain_a_type(released, today):
    union = today["components"]["schemas"]["Event"]["anyOf"][0]
    change(today, "Chat", {"type": "object", "properties": {"type": {"type": "string"}}})
    union["oneOf"][-1] = ref("Chat")
    union["discriminator"]["mapping"]["chat"] = ref("Chat")["$ref"]
    change(today, "Event", union)
    assert breaking_changes(released, today) == []


def test_a_path_parameters_value_may_become_an_operation_of_its_own(released, today):
    today["paths"][JSON_EXPORT] = json.loads(json.dumps(today["paths"][EXPORT]))
    files, record = (today["paths"][path]["get"] for path in (EXPORT, JSON_EXPORT))
    files["parameters"][0]["schema"]["enum"].remove("json")
    content = {"application/json": files["responses"]["200"]["content"].pop("application/json")}
    del record["parameters"][0]
    record["operationId"] = "export_game_record"
    record["responses"]["200"]["content"] = content
    assert breaking_changes(released, today) == []

    content["application/json"]["schema"] = ref("Scorecard")
    assert "GameRecord.format: is gone" in breaking_changes(released, today)


def test_a_component_may_contain_itself(today):
    change(today, f"{SEAT}|partner", ref("Seat"))
    assert breaking_changes(today, today) == []
