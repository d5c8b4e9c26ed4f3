import secrets
from dataclasses import replace
from types import SimpleNamespace

import pytest

from ohhell.guards import rates


@pytest.fixture(autouse=True)
def guards_on(settings, monkeypatch):
    """Limits apply, 10 seconds into an hour that no other test has counted in."""
    settings.THROTTLE = True
    moment = SimpleNamespace(now=secrets.randbelow(10**9) * 3600 + 10)
    monkeypatch.setattr(rates, "time", SimpleNamespace(time=lambda: moment.now))
    return moment


@pytest.fixture
def lower(monkeypatch):
    return lambda name: monkeypatch.setattr(rates, name, replace(getattr(rates, name), limit=2))
