"""The cheap part of `python -m tests.compatibility.upgrade`: nothing is installed or compiled."""

import pytest

from tests.compatibility.upgrade.sites import Embedded, WithServices
from tests.compatibility.upgrade.story import Story
from tests.compatibility.upgrade.versions import Source, history_has_the_release, unpack_release
from tests.support.processes import ROOT

pytestmark = [pytest.mark.slow, pytest.mark.standalone]


@pytest.mark.parametrize("kind", [Embedded, WithServices])
def test_what_the_first_release_stored_is_used_after_an_upgrade(kind, tmp_path):
    # Not `need`: CI's clone may be shallow.
    if not history_has_the_release():
        pytest.skip("this checkout lacks the commit of release 1.0.0")
    # Its search would take longer to compile than all the rest, and only a review needs it.
    release = Source(unpack_release(tmp_path / "release"), {"NUMBA_DISABLE_JIT": 1})
    with kind(tmp_path / "site", release) as site:
        story = Story(site, with_review=False)
        story.before()
        story.stop_with_work_undone()
        site.upgrade(Source(ROOT))
        story.after()
        site.assert_no_error_was_logged()
