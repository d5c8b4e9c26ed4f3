import os

import pytest


def need(present, reason):
    """Skip a test whose tool is missing, except in CI, which must run everything."""
    if present:
        return
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason, allow_module_level=True)
