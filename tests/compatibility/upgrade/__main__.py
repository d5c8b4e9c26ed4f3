"""Installs release 1.0.0, stores data with it, and upgrades to HEAD as the manual says.

It needs the history, PostgreSQL, Redis, Chromium, npm, and the package registries.
"""

import signal
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.compatibility.upgrade import old_clients
from tests.compatibility.upgrade.sites import Embedded, WithServices
from tests.compatibility.upgrade.story import Story
from tests.compatibility.upgrade.versions import Checkout, unpack_release
from tests.support.browser import chromium


def say(text):
    print(text, flush=True)


def main(folder, running):
    say("Installing 1.0.0...")
    release = unpack_release(folder / "release")
    old_clients.build_typescript_example(release)
    checkout = Checkout(folder / "checkout").install()
    browser = running.enter_context(chromium())
    stories, tabs = [], []
    for kind in (Embedded, WithServices):
        site = running.enter_context(kind(folder / kind.__name__, checkout))
        stories.append(story := Story(site))
        story.before()
        tabs.append(old_clients.OpenTab(browser, site.url))
        story.stop_with_work_undone()
        say(f"{site.name}: stored with 1.0.0.")

    say("Pulling and installing HEAD...")
    checkout.pull()
    for story, tab in zip(stories, tabs, strict=True):
        site = story.site
        site.upgrade(checkout)
        story.after()
        count = sum(map(len, story.answers.values()))
        say(f"{site.name}: {count} answers are as before, logins work, and games go on.")
        tab.plays_on()
        old_clients.python_example_plays(release, site.url)
        old_clients.typescript_example_plays(release, site.url)
        say(f"{site.name}: an open tab played on, and both example clients played a game.")
        site.stop()
        site.assert_no_error_was_logged()
        site.ohhell("restore", "--replace", site.backup)

    say("Going back to 1.0.0...")
    checkout.go_back()
    for story in stories:
        story.site.start()
        story.assert_answers()
        story.site.stop()
        say(f"{story.site.name}: 1.0.0 answers as before from the restored backup.")


if __name__ == "__main__":
    # In a background job, the servers would otherwise inherit that Ctrl-C is ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with TemporaryDirectory(prefix="ohhell-upgrade-") as scratch, ExitStack() as stack:
        main(Path(scratch), stack)
