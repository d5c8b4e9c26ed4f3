"""The parts of the OpenAPI schema that belong to no single operation."""

from typing import Any, NamedTuple

from drf_spectacular.hooks import postprocess_schema_enum_id_removal

from ohhell.api import schema_examples as examples


class Tag(NamedTuple):
    description: str
    modules: tuple[str, ...]


TAGS = {
    "accounts": Tag(
        "Tokens, the profile, passwords and bot accounts.",
        ("accounts", "emails", "sessions", "personal_data", "bot_accounts"),
    ),
    "push": Tag("Devices, and the push messages that they get.", ("push",)),
    "rules": Tag("The presets and options on offer.", ("rules",)),
    "games": Tag("Creating, finding and joining games.", ("games", "seats", "people")),
    "play": Tag("Moves, and following a game.", ("moves", "waits", "events", "streams")),
    "messages": Tag("Messages at a table, muting and reports.", ("chat",)),
    "tournaments": Tag(
        "The same deals for every entrant, each day or by a link.",
        ("tournaments", "season_tournaments"),
    ),
    "records": Tag(
        "Scorecards, replay and statistics.",
        ("records", "reviews", "accuracy", "players", "identity"),
    ),
    "paper": Tag(
        "Keeping the score of a game with real cards.",
        ("paper_games", "paper_edits", "paper_queue"),
    ),
    "imports": Tag("Files of games.", ("imports",)),
    "clubs": Tag(
        "Members, invitations and club nights.", ("clubs", "members", "invitations", "nights")
    ),
    "leagues": Tag(
        "Seasons, results, standings and ratings.",
        ("leagues", "seasons", "results", "corrections", "disputes"),
    ),
    "server": Tag("The server's status and backups, for superusers.", ("server",)),
}

_CREATED_AT = {"description": "The path of what was created.", "schema": {"type": "string"}}
_WITH_LOCATION = {
    "create_game",
    "create_paper_game",
    "create_tournament",
    "start_rematch",
    "import_games",
}
_ETAG = {
    "description": "Send it back as `If-None-Match` to get a 304 while nothing has changed.",
    "schema": {"type": "string"},
}
# These are streamed, or carry a secret.
_WITHOUT_ETAG = {"export_my_games", "export_my_data", "get_session", "list_club_invitations"}


def complete(result: dict[str, Any], **context: Any) -> dict[str, Any]:
    """drf-spectacular's postprocessing hook."""
    components = result["components"]
    schemas = components["schemas"]
    result["tags"] = [{"name": name, "description": tag.description} for name, tag in TAGS.items()]
    components["responses"] = {
        "Refused": _error_response("Refused; nothing changed.", 429, examples.REFUSAL),
        "Failed": _error_response("Failed; try again.", 503, examples.FAILURE),
    }
    for schema in schemas.values():
        for field in schema.get("properties", {}).values():
            _simplify_blank_choice(field)
    for name, example in examples.BY_COMPONENT.items():
        schemas[name]["example"] = example
    for methods in result["paths"].values():
        for operation in methods.values():
            if operation["operationId"] in _WITH_LOCATION:
                for status in operation["responses"].keys() & {"201", "202"}:
                    operation["responses"][status]["headers"] = {"Location": _CREATED_AT}
        if "get" in methods:
            _make_conditional(methods["get"])
    postprocess_schema_enum_id_removal(result, context["generator"])
    return result


def _make_conditional(operation: dict[str, Any]) -> None:
    """Describe it in the header alone.

    A parameter `If-None-Match` and a status 304 would change every generated client's methods.
    """
    responses = operation["responses"]
    is_stream = "text/event-stream" in responses["200"].get("content", {})
    if not is_stream and operation["operationId"] not in _WITHOUT_ETAG:
        responses["200"].setdefault("headers", {})["ETag"] = _ETAG


def _simplify_blank_choice(field: dict[str, Any]) -> None:
    """Make "an email address or a blank" a plain string. Generators make an empty class of it."""
    match field:
        case {"oneOf": [text, {"type": "string", "maxLength": 0}]}:
            del field["oneOf"]
            field |= {key: text[key] for key in ("type", "maxLength") if key in text}


def _error_response(description: str, waits: int, example: dict[str, Any]) -> dict[str, Any]:
    wait = {"description": f"Seconds to wait, with a {waits}.", "schema": {"type": "integer"}}
    body = {"schema": {"$ref": "#/components/schemas/ErrorAnswer"}, "example": example}
    return {
        "description": description,
        "headers": {"Retry-After": wait},
        "content": {"application/json": body},
    }
