"""Swift's compiler is not at hand, so these read the generated source."""

import re

import pytest

from tests.foreign.generated import copy_of_example, members_of, run

pytestmark = [pytest.mark.slow, pytest.mark.standalone]


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    folder = copy_of_example("swift", tmp_path_factory.mktemp("docs"))
    run(folder, "openapi-generator-cli", "generate", "--config", "config.yaml")
    files = (folder / "generated/Sources/OhHell/Models").iterdir()
    return {file.stem: file.read_text() for file in files}


@pytest.mark.parametrize("union", ["Event", "Notice", "StreamItem"])
def test_a_union_has_a_case_for_each_type_and_one_for_later_types(models, union):
    source = models[union]
    assert f"public enum {union}:" in source
    assert dict(re.findall(r'case "(\w+)":\s+self = \.type(\w+)\(', source)) == members_of(union)
    for member in members_of(union).values():
        assert f"case type{member}({member})" in source
        assert f"public struct {member}:" in models[member]
    assert re.search(r"default:\s+self = \.unknownDefaultOpenApi", source)


def test_what_may_be_null_is_optional(models):
    assert "var bids: [Int?]\n" in models["Round"]
    assert "var trump: Trump?\n" in models["Round"]
    assert "var round: Round?\n" in models["GameView"]
    assert "var before: JSONValue?\n" in models["PartChange"]


def test_a_date_is_sent_without_a_time(models):
    assert "var playedOn: OpenAPIDateWithoutTime?\n" in models["NewPaperGame"]
