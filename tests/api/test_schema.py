from io import StringIO

from django.core.management import call_command
from jsonschema_rs import Draft4Validator

from games.models import EventType
from tests.support.contract import openapi


def test_the_schema_is_valid_and_builds_without_warnings():
    out = StringIO()
    call_command("spectacular", "--validate", "--fail-on-warn", stdout=out)
    assert "/api/v1/games/{id}/moves/" in out.getvalue()


def test_every_event_type_has_its_shape():
    schemas = openapi()["components"]["schemas"]
    shapes = [schemas[ref["$ref"].split("/")[-1]] for ref in schemas["Event"]["oneOf"]]
    typed = [name for shape in shapes for name in shape["properties"]["type"].get("enum", [])]
    assert sorted(typed) == sorted(EventType.values)


def test_the_schema_admits_an_event_type_of_a_later_version():
    event = Draft4Validator({"$ref": "#/components/schemas/Event", **openapi()})
    assert event.is_valid({"seq": 1, "type": "chat", "at": "2030-01-01T00:00:00Z", "text": "hi"})
    assert not event.is_valid({"seq": 1, "type": "bid_made", "at": "2030-01-01T00:00:00Z"})
