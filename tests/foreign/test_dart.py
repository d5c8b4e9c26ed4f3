"""The generated package's dependencies are not at hand, so only its models run."""

from pathlib import Path

import pytest
import yaml

from tests.foreign.generated import check_every_route, check_unions, copy_of_example, models_in, run
from tests.support.contract import openapi

pytestmark = [pytest.mark.slow, pytest.mark.standalone]


@pytest.fixture(scope="session")
def library(tmp_path_factory):
    folder = copy_of_example("dart", tmp_path_factory.mktemp("docs"), "dart")
    run(folder, "./generate")
    return folder / "generated/lib"


@pytest.fixture(scope="module")
def models(library):
    files = [str(file.relative_to(library)) for file in sorted(library.glob("model/*.dart"))]
    parts = "".join(f"part '{file}';\n" for file in ("api_helper.dart", "optional.dart", *files))
    renamed = yaml.safe_load((library / "../../config.yaml").read_text())["modelNameMappings"]
    readers = "".join(
        f"'{name}': {renamed.get(name, name)}.fromJson,\n"
        for name, schema in openapi()["components"]["schemas"].items()
        # An upload is a form, which gets no model.
        if schema.keys() & {"properties", "oneOf"} and name != "Upload"
    )
    program = Path(__file__).with_name("echo.dart").read_text()
    program = program.replace("// PARTS", parts).replace("// READERS", readers)
    (library / "echo.dart").write_text(program)
    with models_in(library, "dart", "--enable-asserts", "echo.dart") as models:
        yield models


def assert_parses(library):
    output = run(library, "dart", "--suppress-analytics", "format", "--output=none", ".")
    assert f"Formatted {len(list(library.rglob('*.dart')))} files" in output
    assert (library / "model/event.dart").exists()


def test_the_output_parses(library):
    assert_parses(library)


def test_the_output_of_the_default_settings_parses(tmp_path):
    folder = copy_of_example("dart", tmp_path, "dart")
    run(
        folder,
        "openapi-generator-cli",
        "generate",
        "-g",
        "dart",
        "-i",
        "../../openapi.yaml",
        "-o",
        "plain",
    )
    assert_parses(folder / "plain/lib")


def test_the_models_write_every_request_and_read_every_answer(models, db):
    check_every_route(models)


def test_each_event_and_notice_is_read_as_its_own_class(models):
    check_unions(models)


def test_a_list_that_is_not_given_is_not_sent(library):
    assert (
        "this.bids = const Optional.absent()," in (library / "model/round_change.dart").read_text()
    )
    assert not [file for file in library.glob("model/*") if "present(const [" in file.read_text()]
