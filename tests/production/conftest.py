import pytest

pytest.register_assert_rewrite("tests.production.games", "tests.production.manual")
