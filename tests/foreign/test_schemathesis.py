"""FUZZ_EXAMPLES, FUZZ_SEED and FUZZ_BOUNDARIES make it a long run: see docs/contributing.md."""

import os
import re
from collections import Counter

import pytest
from django.db import connection

from tests.foreign.fuzzer import Fuzzer
from tests.support.servers import Server

pytestmark = pytest.mark.slow


@pytest.fixture
def server(transactional_db, settings, tmp_path):
    """The real server on the test's own database, so that the test can put things there."""
    database = connection.settings_dict
    if connection.vendor == "sqlite":
        url = f"sqlite:///{database['NAME']}"
    else:
        url = re.sub(r"(?<=[^/]/)[^/?]*(?=\?|$)", database["NAME"], settings.DATABASE_URL, count=1)
    with Server(
        tmp_path,
        DATABASE_URL=url,
        OHHELL_SECRET_KEY=settings.SECRET_KEY,
        DJANGO_SETTINGS_MODULE="tests.settings",
        TMPDIR=tmp_path,
    ) as running:
        yield running


def test_generated_requests_get_no_500_and_no_answer_outside_the_schema(server):
    examples = int(os.environ.get("FUZZ_EXAMPLES", 3))
    fuzzer = Fuzzer(server.url, seed=int(os.environ.get("FUZZ_SEED", 1)))
    fuzzer.run(examples, boundaries="FUZZ_BOUNDARIES" in os.environ)

    unreached = [name for name, statuses in fuzzer.statuses.items() if min(statuses) >= 300]
    statuses = sum(fuzzer.statuses.values(), Counter())
    for name, counts in sorted(fuzzer.statuses.items()):
        print(name, dict(sorted(counts.items())))
    print(f"{statuses.total()} cases on {len(fuzzer.statuses)} operations: {dict(statuses)}")
    print(f"No generated case succeeded on {unreached}")
    assert not fuzzer.findings, "\n\n".join(f"{k}: {v}" for k, v in fuzzer.findings.items())
    assert "Traceback" not in server.output, server.output[-5000:]
    assert len(unreached) <= len(fuzzer.operations) // 5
