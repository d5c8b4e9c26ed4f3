"""Checks a real server's answers and streams against the schema, but only under pytest.

Benchmarks use the same clients: they must not pay for the checks, and need not set Django up.
"""

import os


def _contract():
    if "PYTEST_CURRENT_TEST" not in os.environ:
        return None
    from tests.support import contract

    return contract


def check_response(response):
    """An httpx response hook. It leaves streams and files unread."""
    is_json = response.headers.get("Content-Type", "application/json") == "application/json"
    if is_json and (contract := _contract()):
        body = response.json() if response.read() else None
        request = response.request
        contract.check_answer(request.method.lower(), request.url.path, response.status_code, body)


def check_message(response, message):
    """Check one message of the stream that `response` holds open."""
    if contract := _contract():
        names = {"/api/v1/me/stream/": "Notice", "/api/v1/stream/": "StreamItem"}
        name = names.get(response.url.path, "Event")
        contract.component_validator(name).validate(message)
