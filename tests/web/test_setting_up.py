"""The set-up form, on a phone."""

import re

import pytest
from playwright.sync_api import expect

from games.rules import resolve_rules
from tests.support.groups import GROUPS
from tests.web.visitors import PHONE

pytestmark = pytest.mark.standalone

FORMS = [("/new/", "Create the game"), ("/score/", "Start")]


class Thumb:
    """Fills in the form as on a phone, and counts the taps and the typed characters."""

    def __init__(self, visitor):
        self.visitor, self.page = visitor, visitor.page
        self.taps = self.characters = 0

    def tap(self, role, *names):
        for name in names:
            starts = re.compile(rf"^{name}(?![\w,])")
            self.page.get_by_role(role, name=starts).tap()
            self.taps += 1

    def unfold(self, topic):
        self.visitor.topic(topic).locator("summary").tap()
        self.taps += 1

    def choose(self, label, choice):
        self.page.get_by_label(label, exact=True).select_option(label=choice)
        self.taps += 2

    def type(self, label, text):
        self.page.get_by_label(label, exact=True).tap()
        self.page.keyboard.type(text)
        self.taps += 1
        self.characters += len(text)


def group_2(thumb):
    thumb.tap("radio", "Classic")
    thumb.unfold("Rounds")
    thumb.tap("radio", "Our own list")
    thumb.tap("button", 12, 10, 8, 6, 4, 2, 1, 3, 5, 7, 9, 11, 13)
    thumb.unfold("Trump")
    thumb.tap("button", "Clubs", "Diamonds", "Hearts", "Spades", "No trump")


def group_4(thumb):
    thumb.tap("radio", "Kachuful")
    thumb.choose("Seats", "6")


def group_7(thumb):
    thumb.choose("Seats", "5")
    thumb.unfold("Rounds")
    thumb.choose("Times to play the turning round", "3 times")
    thumb.unfold("Trump")
    thumb.tap("checkbox", "No trump in the middle round", "Spades")
    thumb.unfold("Scoring")
    thumb.tap("radio", "Triples Made: 10 plus three times the bid")
    thumb.unfold("Bidding and play")
    thumb.tap("checkbox", "Blind rounds")


def group_10(thumb):
    thumb.tap("radio", "Kachuful")
    thumb.unfold("Rounds")
    thumb.type("Largest hand", "5")
    thumb.tap("checkbox", "Play on until the table stops")
    thumb.unfold("Bidding and play")
    thumb.tap("checkbox", "Blind rounds")


def pick(visitor, name):
    visitor.page.get_by_role("radio", name=name).first.check()


def shows_hands(visitor, hands):
    expect(visitor.page.locator(".result .plan b")).to_have_text([str(cards) for cards in hands])


def create(visitor):
    visitor.press("Create the game")
    return visitor.game()["rules"]


@pytest.mark.parametrize(
    ("number", "fill_in", "effort"),
    [(2, group_2, (23, 0)), (4, group_4, (4, 0)), (7, group_7, (13, 0)), (10, group_10, (7, 1))],
)
def test_a_group_sets_up_its_game_in_a_few_taps(visit, number, fill_in, effort):
    group, ana = GROUPS[number], visit(PHONE).open("/new/")
    rules = resolve_rules(group.seats, group.rules)
    thumb = Thumb(ana)
    fill_in(thumb)
    shows_hands(ana, rules.hand_sizes())
    expect(ana.page.locator(".result .outcome")).to_be_in_viewport(ratio=1)
    expect(ana.page.locator(".result")).to_contain_text(
        f"Making 0, 1, 2, 3 scores {', '.join(str(group.made(bid)) for bid in range(4))}."
    )
    assert ana.fits_the_screen()
    thumb.tap("button", "Create the game")
    game = ana.game()
    assert (len(game["seats"]), game["rules"]) == (group.seats, rules.to_json())
    assert (thumb.taps, thumb.characters) == effort


def test_a_folded_topic_says_what_is_chosen_and_the_result_shows_each_trump(visit):
    ana = visit(PHONE).open("/new/")
    pick(ana, "Judgement")
    ana.choose("Seats", 6)
    expect(ana.page.locator(".topic summary small")).to_have_text(
        [
            "From 1 up to 8 and back",
            "Spades, Diamonds, Clubs, Hearts",
            "Made: 10 plus the bid. Missed: nothing",
            "The hook · Blind rounds",
            "No cards below the 3",
            "Normal bot · No clock · By invitation",
        ]
    )
    ana.sees("15 rounds · 6 players · 48 cards")
    expect(ana.page.locator(".result .plan li").nth(1)).to_have_accessible_name(
        "Round 2, 2 cards. Trump is diamonds."
    )


def test_an_option_that_no_longer_applies_is_neither_shown_nor_sent(visit):
    ana = visit(PHONE).open("/new/")
    ana.unfold("Rounds")
    ana.choose("Times to play the turning round", "each")
    ana.write("Largest hand", 2)
    shows_hands(ana, [1, 2, 2, 2, 2, 1])
    ana.write("Smallest hand", 0)
    pick(ana, "Our own list")
    expect(ana.page.get_by_label("Times to play the turning round")).to_be_hidden()
    ana.write("Our own list of hands", "3, 1.2 9")
    ana.press("Delete last")
    assert create(ana) == resolve_rules(4, {"hand_sizes": [3, 1, 2]}).to_json()


def test_house_scoring_is_typed_in_words_over_the_current_scoring(visit):
    ana = visit(PHONE).open("/new/")
    ana.unfold("Scoring")
    expect(ana.page.get_by_label("A made bid earns", exact=True)).to_have_value("10")
    ana.write("A miss costs for each trick off", -3)
    expect(ana.topic("Scoring")).to_contain_text("Leave out the minus sign")
    ana.write("A miss costs for each trick off", 3)
    ana.sees("Bidding 2 but winning 0, 1, 3 scores \u22126, \u22123, \u22123.")
    ana.write("A miss earns for each trick won", 20)
    ana.sees("Missing a bid of 0 can score more than making it.")
    ana.write("A miss earns for each trick won", "")
    numbers = {"made_base": 10, "made_factor": 1, "missed_factor": -3}
    assert create(ana) == resolve_rules(4, {"scoring": "house", "house_scoring": numbers}).to_json()


@pytest.mark.parametrize(("path", "submit"), FORMS)
@pytest.mark.parametrize(
    ("cards", "message"),
    [(0, "Give a number of at least 1."), (40, "“Largest hand” can be at most")],
)
def test_a_bad_value_opens_its_folded_section(visit, path, submit, cards, message):
    ana = visit(PHONE).open(path)
    ana.unfold("Rounds")
    for number, name in enumerate(ana.page.locator("[list=known-names]").all()):
        name.fill(f"Friend {number}")
    ana.write("Largest hand", cards)
    note = ana.topic("Rounds").locator(".problem")
    expect(note).to_contain_text(message)
    expect(ana.page.locator(".result .plan")).to_have_count(0)
    ana.topic("Rounds").locator("summary").click()
    expect(note).to_be_hidden()
    ana.press(submit)
    expect(note).to_be_in_viewport(ratio=1)
    expect(ana.page.get_by_label("Largest hand", exact=True)).to_be_focused()
    ana.write("Largest hand", 3)
    expect(note).to_have_count(0)
    ana.press(submit)
    assert ana.game()["hand_sizes"] == [1, 2, 3, 2, 1]
    ana.forgive("400")


def test_last_times_rules_work_on_another_device_and_at_a_larger_table(visit):
    laptop, phone = visit().open(), visit(PHONE)
    laptop.become_a_guest("Ana")
    rules = {"preset": "plump", "sequence": "up_down", "max_cards": 11, "turn_per_player": True}
    laptop.api("paper-games/", {"names": ["Ana", "Bart", "Cis", "Dirk"], "rules": rules})
    phone.context.add_cookies(laptop.context.cookies())
    pick(phone.open("/new/"), "The rules we used last time")
    phone.choose("Seats", 6)
    phone.sees("The hands are smaller than then, to fit this table.")
    phone.choose("Seats", 3)
    shows_hands(phone, [*range(3, 11), 11, 11, 11, *range(10, 2, -1)])
    phone.choose("Seats", 6)
    assert create(phone) == resolve_rules(6, rules | {"max_cards": 8}).to_json()
    phone.forgive("400")


def test_a_slow_preview_shows_no_stale_result(visit):
    ana, held = visit(PHONE).open("/new/"), []
    ana.sees("23 rounds · 4 players")
    ana.page.route(
        "**/rules/preview/",
        lambda route: (
            held.append(route) if "kachuful" in route.request.post_data else route.continue_()
        ),
    )
    with ana.page.expect_request(lambda sent: "kachuful" in (sent.post_data or "")):
        pick(ana, "Kachuful")
    expect(ana.page.locator(".result .plan")).to_be_hidden()
    pick(ana, "Classic")
    ana.sees("19 rounds · 4 players")
    with ana.page.expect_response("**/rules/preview/") as late:
        held[0].continue_()
    late.value.finished()
    ana.page.wait_for_timeout(200)
    expect(ana.page.locator(".result")).to_contain_text("19 rounds")


def test_an_option_from_a_later_server_gets_a_control(visit):
    def with_jokers(route):
        book = route.fetch().json()
        limits = {"choices": [], "minimum": 0, "maximum": 4, "nullable": False, "fields": []}
        words = {"name": "jokers", "label": "Jokers", "description": "How many."}
        book["options"].append({"type": "integer", **words, **limits})
        book["topics"].append({"name": "extras", "label": "Extras", "options": ["jokers"]})
        route.fulfill(json=book)

    ana = visit(PHONE)
    ana.page.route("**/api/v1/rules/", with_jokers)
    ana.open("/new/").unfold("Extras")
    with ana.page.expect_request(lambda sent: '"jokers":2' in (sent.post_data or "")):
        ana.write("Jokers", 2)
    expect(ana.topic("Extras").locator("summary small")).to_have_text("Jokers: 2")
    ana.forgive("400")


def test_a_list_of_hands_can_be_typed_as_ranges(visit):
    ana = visit(PHONE).open("/new/")
    ana.unfold("Rounds")
    ana.page.get_by_role("radio", name="Our own list").check()
    ana.write("Our own list of hands", "1-3 3-1, 5")
    assert create(ana)["hand_sizes"] == [1, 2, 3, 3, 2, 1, 5]
