"""A seeded evening with latency, lost answers, slips and server restarts."""

import re
import time
from collections import Counter
from random import Random

import pytest
from playwright.sync_api import expect

from tests.support.processes import eventually
from tests.support.servers import Server
from tests.web.sheets import (
    NAMES,
    help_out,
    numbers,
    sheet_of,
    with_a_bad_line,
)
from tests.web.visitors import PHONE, Visitor

pytestmark = pytest.mark.standalone

# Taps the key for the question on the screen, in one step, so that the test knows what was asked.
TAP = """([heard, slip]) => {
  const heading = document.querySelector(".keys h2")?.textContent;
  const asked = document.querySelector(".keys").dataset.asks;
  if (!heading || document.querySelector("dialog")) return null;
  const value = asked.startsWith("bid") && slip ? (heard[asked] + 1) % 3 : heard[asked];
  document.querySelectorAll(".keypad .number")[value].click();
  return [asked, value];
}"""


def settle_a_clash(phone, random, shown):
    question = phone.page.evaluate(
        """(mine) => {
          const choices = [...document.querySelectorAll(".unsaved .choice")];
          const texts = [...document.querySelectorAll(".unsaved li, .unsaved .choice b")];
          choices[mine ? 0 : 1]?.click();
          return choices.length ? texts.map((each) => each.textContent) : null;
        }""",
        random.random() < 0.5,
    )
    if question:
        *labels, ours, theirs = question
        for label, *both in zip(labels, ours.split(", "), theirs.split(", "), strict=True):
            name, round = re.fullmatch(r"(\w+)'s bid in round (\d+)", label).groups()
            shown.append((f"bid-{round}-{NAMES.index(name)}", set(map(int, both))))


def times_written(history):
    return Counter(
        f"{field}-{part['number']}-{seat}"
        for revision in history["results"]
        for part in revision["changes"]
        for seat, entry in enumerate(part["after"]["entries"])
        for field in ("bid", "tricks")
        if entry[field] != (part["before"] and part["before"]["entries"][seat][field])
    )


@pytest.mark.parametrize("seed", [1])
def test_with_two_phones_on_a_bad_line_every_tap_lands_once_or_is_asked_about(
    browser, tmp_path, seed
):
    random, rounds = Random(seed), range(1, 7)
    heard = {}
    for number in rounds:
        winners = random.choices(range(4), k=3)
        for seat in range(4):
            heard[f"bid-{number}-{seat}"] = random.randrange(3)
            heard[f"tricks-{number}-{seat}"] = winners.count(seat)
    taps, shown, restarts = set(), [], [12, 45]
    with Server(tmp_path).migrated() as server:
        phones = [Visitor(browser, server.url, **PHONE) for _ in range(2)]
        help_out(phones[1], sheet_of(phones[0], [3] * len(rounds)))
        for at, phone in enumerate(phones):
            with_a_bad_line(phone, seed=seed * 7919 + at, spread=250, lost=0.25)

        def is_over():
            for phone in random.sample(phones, 2):
                settle_a_clash(phone, random, shown)
                if random.random() < 0.7 and (
                    tap := phone.page.evaluate(TAP, [heard, random.random() < 0.25])
                ):
                    taps.add(tuple(tap))
                    is_over.count += 1
                time.sleep(random.random() / 6)
            if restarts and is_over.count >= restarts[0]:
                restarts.pop(0)
                server.kill()
                for phone in phones:
                    taps.update(
                        map(tuple, filter(None, [phone.page.evaluate(TAP, [heard, False])]))
                    )
                server.start()
                random.choice(phones).page.reload()
                for phone in phones:
                    phone.page.locator(".keypad").wait_for()
            return all(
                each.is_done and each.page.locator(".save-state.saved").count() for each in phones
            )

        is_over.count = 0
        eventually(is_over, "the game to be saved on both phones", timeout=240)
        game = phones[0].game()
        writes = times_written(phones[0].api(f"paper-games/{game['id']}/history/?page_size=200"))
        written = {
            f"{field}-{number}-{seat}": value
            for field in ("bid", "tricks")
            for number, row in enumerate(numbers(phones[0], field), 1)
            for seat, value in enumerate(row)
        }
        for phone in phones:
            totals = [str(seat["total"]).replace("-", "\u2212") for seat in game["seats"]]
            expect(phone.page.locator(".scorecard tfoot td")).to_have_text(totals)
            assert [error for error in phone.errors if "Failed to load" not in error] == []
            phone.context.close()

    assert shown
    assert not restarts
    for cell, value in taps:
        assert written[cell] == value or any(cell == at and value in both for at, both in shown)
    assert set(written.items()) <= taps
    # A cell is written once, and again only where a clash was decided against what it held.
    assert sum(writes.values()) - len(written) <= len(shown)
    assert writes.keys() == written.keys()
    assert {cell for cell, count in writes.items() if count > 1} <= {cell for cell, _ in shown}
