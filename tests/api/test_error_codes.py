"""The framework's own codes are not in the source. Every test's answers are checked for those."""

import ast

from ohhell.api.error_codes import ERROR_CODES
from tests.support.processes import ROOT

# Where each way of refusing takes its code, if not as `code=`.
CODE_POSITIONS = {
    **dict.fromkeys(["Conflict", "Forbidden", "Fault"], 0),
    **dict.fromkeys(["RuleError", "IllegalMove", "NotACard", "OutOfOrder"], 0),
    **dict.fromkeys(["ValidationError", "ErrorDetail", "Problem", "error_body"], 1),
    **dict.fromkeys(["AuthenticationFailed", "NotAuthenticated", "PermissionDenied"], 1),
    **dict.fromkeys(["NotFound", "ParseError"], 1),
    **dict.fromkeys(["refusal", "send_refusal"], 2),
}
ONLY_IN_THE_ADMIN = {
    "already_counted",
    "form_used",
    "games_running",
    "has_games",
    "no_login",
    "no_organiser",
    "seasons_overlap",
    "table_has_result",
    "table_size",
}


def codes_in(path):
    for call in ast.walk(ast.parse(path.read_text())):
        if not isinstance(call, ast.Call):
            continue
        name = ast.unparse(call.func).rpartition(".")[2]
        # Outside the API, a `Problem` is a line in an import's report.
        if name not in CODE_POSITIONS or (name == "Problem" and path.parent.name != "api"):
            continue
        given = call.args[CODE_POSITIONS[name] :][:1]
        for code in given + [keyword.value for keyword in call.keywords if keyword.arg == "code"]:
            options = [code.body, code.orelse] if isinstance(code, ast.IfExp) else [code]
            yield from (option.value for option in options if isinstance(option, ast.Constant))


def test_every_code_that_the_source_raises_is_listed():
    paths = [path for top in ("ohhell", "games", "players") for path in (ROOT / top).rglob("*.py")]
    raised = {code for path in paths for code in codes_in(path)}
    assert {"must_follow_suit", "stale_move", "too_many_streams", "guest"} <= raised
    assert raised - set(ERROR_CODES) == ONLY_IN_THE_ADMIN


def test_no_code_is_listed_twice():
    assert len(set(ERROR_CODES)) == len(ERROR_CODES)
