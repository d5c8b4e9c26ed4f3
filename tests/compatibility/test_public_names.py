"""The comparison of names itself, on small classes and commands."""

from dataclasses import dataclass

import pytest
from django.core.management.base import BaseCommand

from tests.compatibility import public_names
from tests.compatibility.public_names import arguments, broken_commands, broken_names, describe

pytestmark = pytest.mark.standalone


@pytest.fixture(autouse=True)
def _tests_count_as_ours(monkeypatch):
    monkeypatch.setattr(public_names, "PROJECT", ("tests",))


def breaks(before, now):
    return list(broken_names(dict(describe("it", before)), dict(describe("it", now))))


@pytest.mark.parametrize(
    ("now", "reports"),
    [
        (lambda a, b=1, d=2, *, c=3, e=4: None, []),
        (lambda a=0, b=1, c=3: None, []),
        (lambda a, b=1: None, ["the argument c is gone"]),
        (lambda a, b, *, c=3: None, ["the argument b is newly required"]),
        (lambda a, b=1, *, c=3, d: None, ["the argument d is newly required"]),
        (lambda a, d=2, b=1, *, c=3: None, ["the argument b has moved"]),
        (lambda a, *, b=1, c=3: None, ["the argument b is passed differently"]),
        (3, ["can no longer be called"]),
    ],
)
def test_a_function_must_take_every_call_that_it_took(now, reports):
    assert breaks(lambda a, b=1, *, c=3: None, now) == [f"it: {report}" for report in reports]


def test_a_class_keeps_its_bases_and_members_wherever_they_are_defined():
    class Base:
        def __init__(self, code):
            self.code = code

        @property
        def size(self): ...

        def play(self): ...

    class Heir(Base): ...

    @dataclass
    class Stranger:
        code: str

        def size(self): ...

    assert breaks(Base, Heir) == []
    assert breaks(Heir, Stranger) == [
        "it: is no longer a Base",
        "it.play: is gone",
        "it.size: was a value, and now has to be called",
    ]
    assert "it.code: is gone" in breaks(Base, type("Bare", (), {"__init__": lambda _, code: None}))


def command(flags):
    class Command(BaseCommand):
        def add_arguments(self, parser):
            for name, options in flags.items():
                if options is not None:
                    parser.add_argument(name, **options)

    return {"run": arguments(Command())}


@pytest.mark.parametrize(
    ("change", "reports"),
    [
        ({"--bot": {"choices": ["a", "b", "c"]}, "--new": {}}, []),
        ({"--bot": None}, ["--bot: is gone"]),
        ({"file": None}, ["positional 1: is gone"]),
        ({"--bot": {"choices": ["a"]}}, ["--bot: no longer accepts b"]),
        ({"--bot": {"action": "store_true"}}, ["--bot: takes another number of values"]),
        ({"file": {"choices": ["a"]}}, ["positional 1: is newly limited to choices"]),
        ({"other": {}}, ["positional 2: is newly required"]),
    ],
)
def test_a_command_must_take_every_line_that_it_took(change, reports):
    flags = {"file": {}, "--bot": {"choices": ["a", "b"]}}
    found = broken_commands(command(flags), command(flags | change))
    assert list(found) == [f"run {report}" for report in reports]
