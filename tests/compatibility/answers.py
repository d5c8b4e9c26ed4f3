"""Comparing today's answers with those of a release."""

import json


def ok(response):
    assert response.is_success, f"{response.request.method} {response.url}: {response.text}"
    return response.json() if response.content else None


def as_then(now, then):
    """`now` without the fields that have been added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {name: as_then(now[name], then[name]) for name in then if name in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_then, now, then))
    if all(isinstance(each, str) and each.startswith('{"') for each in (now, then)):
        # An import's layout is JSON in a string, and PostgreSQL orders its keys in its own way.
        return then if as_then(json.loads(now), json.loads(then)) == json.loads(then) else now
    return now


def assert_answers(client, answers):
    for path, then in answers.items():
        now = as_then(ok(client.get(path)), then)
        assert now == then, f"{path}\nwas {then}\n is {now}"
