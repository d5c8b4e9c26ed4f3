"""pyproject.toml declares what is imported, and nothing that is unused."""

import ast
import re
import sys
import tomllib
from functools import cache
from importlib.metadata import packages_distributions

import pytest

from tests import floors
from tests.support.processes import ROOT

pytestmark = pytest.mark.standalone

PACKAGES = ("games", "ohhell", "players")
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
# The arena tells its user to install it, for the one opponent that needs it.
OPTIONAL = {"open-spiel"}
USED_WITHOUT_AN_IMPORT = {
    "httptools": "uvicorn's HTTP parser",
    "tzdata": "zoneinfo's time zones, on a system that has none",
    "uvloop": "uvicorn's event loop",
}
TOOLS = {
    "celery-types",
    "django-stubs",
    "djangorestframework-stubs",
    "hatchling",
    "import-linter",
    "pytest-django",
    "pytest-xdist",
    "ruff",
    "time-machine",
    "types-openpyxl",
    "types-polib",
    "uv",
}


def name_in(requirement):
    return re.sub(r"[-_.]+", "-", re.match(r"[\w.-]+", requirement)[0]).lower()


RUNTIME = set(map(name_in, PROJECT["dependencies"]))
DEVELOPMENT = set(map(name_in, PROJECT["optional-dependencies"]["dev"]))


def modules_imported_by(file):
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module


@cache
def distributions_imported_in(*folders):
    modules = {
        module.partition(".")[0]
        for folder in folders
        for file in (ROOT / folder).rglob("*.py")
        for module in modules_imported_by(file)
    }
    providers = packages_distributions()
    return {
        name_in(distribution)
        for module in modules - {*sys.stdlib_module_names, *PACKAGES, "tests"}
        # A module that nothing installed provides is reported under its own name.
        for distribution in providers.get(module, [module])
    }


def test_what_the_source_imports_is_a_dependency():
    assert distributions_imported_in(*PACKAGES, "docker") - RUNTIME == OPTIONAL


def test_what_the_tests_import_is_declared():
    assert distributions_imported_in("tests") - RUNTIME - DEVELOPMENT == set()


def test_every_dependency_is_used():
    assert RUNTIME - distributions_imported_in(*PACKAGES) == USED_WITHOUT_AN_IMPORT.keys()


def test_every_development_dependency_is_used():
    assert DEVELOPMENT - distributions_imported_in("tests") - TOOLS == set()


def test_every_dependency_is_pinned():
    pins = re.findall(r"(?m)^(\S+)==", (ROOT / "requirements.txt").read_text())
    assert (RUNTIME | DEVELOPMENT) - set(pins) == set(), "Run `make pins`."


def test_every_dependency_has_a_floor_and_a_test_that_tries_it():
    tried = {name for names in floors.TESTS.values() for name in names.split()}
    assert floors.floors().keys() == RUNTIME
    assert tried | floors.UNTESTED.keys() == RUNTIME, "Name a test in tests/floors.py."
