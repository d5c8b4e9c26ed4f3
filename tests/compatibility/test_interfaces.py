"""Today's schema and names, against those that each release recorded."""

import pytest

from tests.compatibility import public_names
from tests.compatibility.interface import released_names, released_schema
from tests.compatibility.public_names import broken_commands, broken_names
from tests.compatibility.record_release import RELEASES
from tests.compatibility.schema_comparison import breaking_changes
from tests.support.contract import openapi

pytestmark = [
    pytest.mark.standalone,
    pytest.mark.parametrize("version", sorted(folder.name for folder in RELEASES.iterdir())),
]


def assert_none(breaks):
    breaks = list(breaks)
    assert not breaks, "\n".join(breaks)


def test_the_schema_accepts_every_released_request_and_promises_every_released_field(version):
    assert_none(breaking_changes(released_schema(version), openapi()))


def test_released_functions_and_classes_can_be_used_as_they_were(version):
    assert_none(broken_names(released_names(version)["python"], public_names.python_names()))


def test_released_commands_take_the_arguments_that_they_did(version):
    assert_none(broken_commands(released_names(version)["commands"], public_names.commands()))


def test_a_message_queued_by_a_release_still_finds_its_task(version):
    assert_none(broken_names(released_names(version)["tasks"], public_names.tasks()))
