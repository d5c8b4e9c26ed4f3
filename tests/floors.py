"""Tests on the lowest versions that pyproject.toml allows. `make test-floors` installs those."""

import os
import re
import subprocess
import sys
import tomllib
from importlib.metadata import version

from tests.support.processes import ROOT
from tests.support.services import services

# Each test or file, and the dependencies that it is here for.
TESTS = {
    "tests/environment/test_redis.py::test_a_real_server_and_worker_play_a_game[tls]": "celery",
    "tests/environment/test_redis.py::test_every_client_reaches_the_same_database": "kombu",
    "tests/environment/test_redis.py::test_every_client_shows_its_certificate": "redis",
    "tests/environment/test_redis.py::test_no_client_accepts_a_wrong_certificate": "redis",
    "tests/bots/test_arena.py::test_the_report_is_json_and_the_progress_goes_to_standard_error": (
        "llvmlite numba numpy rich"
    ),
    "tests/server/test_serve.py::test_a_chunked_body_arrives_whole": "a2wsgi httptools",
    "tests/server/test_serve.py::test_static_files_are_served_with_debug_off": "uvicorn uvloop",
    "tests/api/test_accounts.py": "django-axes django-rest-knox djangorestframework",
    "tests/api/test_error_codes.py::test_an_error_carries_the_values_of_its_sentence": "django",
    "tests/api/test_errors.py::test_a_crash_has_the_error_shape_and_tells_nothing": (
        "drf-standardized-errors"
    ),
    "tests/api/test_errors.py::test_a_listed_origin_may_call_the_api_but_not_the_admin": (
        "django-cors-headers"
    ),
    "tests/api/test_game_lists.py::test_filters_narrow_the_list": "django-filter",
    "tests/api/test_schema.py": "drf-spectacular",
    "tests/environment/test_bad_values.py::test_database_urls_are_read_as_they_were_meant": (
        "django-environ"
    ),
    "tests/guards/test_lockout.py": "django-axes",
    "tests/online/test_prepared.py": "django psycopg",
    "tests/push/test_delivery.py": "aiohttp cryptography py-vapid pywebpush yarl",
    "tests/push/test_fcm.py": "firebase-admin",
    "tests/sheets/test_samples.py::test_old_code_page_is_warned_about_and_may_need_the_option": (
        "charset-normalizer"
    ),
    "tests/sheets/test_workbooks.py::test_binary_workbook": "xlrd",
    "tests/sheets/test_workbooks.py::test_every_format_gives_the_same_grids": (
        "defusedxml python-calamine"
    ),
    "tests/sheets/test_writer.py::test_users_text_is_never_a_formula": "openpyxl",
    "tests/status/test_metrics.py": "prometheus-client",
    "tests/transfer/test_static_files.py": "whitenoise",
    "tests/web/test_qr_code.py": "segno",
}
UNTESTED = {"tzdata": "only data, which zoneinfo reads on a system that has none"}


def floors():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    found = (re.match(r"([\w-]+)[^>]*>=([\d.]+)", line) for line in project["dependencies"])
    return {match[1]: match[2] for match in found if match}


def release(text):
    return re.sub(r"(\.0)+$", "", text)


def main():
    # The resolver silently passes over a floor that another dependency rules out.
    for name, floor in floors().items():
        if release(version(name)) != release(floor):
            sys.exit(f"The lowest {name} that installs is {version(name)}. Raise its floor.")
    pytest = [sys.executable, "-m", "pytest", "--numprocesses", "2", "--dist", "loadfile"]
    # The tests in this process use PostgreSQL, and the servers that they start use SQLite.
    with services() as (postgres, redis):
        env = {**os.environ, "DATABASE_URL": postgres.url, "REDIS_URL": redis.url}
        done = subprocess.run([*pytest, *TESTS, *sys.argv[1:]], env=env, cwd=ROOT)
    sys.exit(done.returncode)


if __name__ == "__main__":
    main()
