from io import StringIO

import pytest
import yaml
from django.core.management import call_command
from jsonschema_rs import Draft4Validator

from games.models import EventType
from ohhell.api import schema_examples as examples
from tests.support.contract import component_validator, openapi
from tests.support.processes import ROOT

AT = "2030-01-01T00:00:00Z"


def operations():
    return [operation for path in openapi()["paths"].values() for operation in path.values()]


def as_published(name):
    return Draft4Validator({"$ref": f"#/components/schemas/{name}", **openapi()})


def test_the_committed_schema_is_current_valid_and_built_without_warnings():
    out = StringIO()
    call_command("spectacular", "--validate", "--fail-on-warn", stdout=out)
    committed = yaml.safe_load((ROOT / "docs/openapi.yaml").read_text())
    assert yaml.safe_load(out.getvalue()) == committed, "Run `make schema`."


def test_every_operation_has_a_chosen_name_a_description_and_one_tag():
    for operation in operations():
        assert not operation["operationId"].endswith(("_retrieve", "_create", "_list", "_update"))
        assert operation["description"]
        assert len(operation["tags"]) == 1


def test_every_event_type_has_its_shape():
    typed = openapi()["components"]["schemas"]["Event"]
    assert sorted(typed["discriminator"]["mapping"]) == sorted(EventType.values)


def test_the_schema_admits_what_a_later_version_adds():
    assert as_published("Event").is_valid({"seq": 1, "type": "chat", "at": AT, "text": "hi"})
    assert as_published("Notice").is_valid({"type": "invited"})
    assert as_published("ErrorCode").is_valid("out_of_cards")
    bot = {"seq": 1, "type": "bot_added", "at": AT, "seat": 1, "name": "Bot"}
    assert as_published("Event").is_valid({**bot, "bot": "perfect", "mood": "calm"})
    scoring = openapi()["components"]["schemas"]["Rules"]["properties"]["scoring"]
    assert "enum" not in scoring


def test_a_known_event_type_must_have_its_fields():
    assert not as_published("Event").is_valid({"seq": 1, "type": "bid_made", "at": AT})


def test_a_request_admits_no_unknown_field():
    for operation in operations():
        for body in operation.get("requestBody", {}).get("content", {}).values():
            name = body["schema"]["$ref"].rpartition("/")[2]
            assert openapi()["components"]["schemas"][name]["additionalProperties"] is False
            for example in body.get("examples", {}).values():
                component_validator(name).validate(example["value"])


@pytest.mark.parametrize(
    ("name", "example"),
    [
        *examples.BY_COMPONENT.items(),
        ("ErrorAnswer", examples.REFUSAL),
        ("ErrorAnswer", examples.FAILURE),
    ],
)
def test_an_example_fits_its_shape(name, example):
    component_validator(name).validate(example)
