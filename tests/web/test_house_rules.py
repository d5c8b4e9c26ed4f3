"""House rules at the table, in a replay and on paper."""

import pytest
from playwright.sync_api import expect

from tests.web.visitors import PHONE

pytestmark = pytest.mark.standalone


def start(visitor, route, **body):
    visitor.become_a_guest("Ana")
    game = visitor.api(route, body)
    visitor.open(f"/games/{game['id']}/")
    return game


def two_people(visit, **rules):
    ana, bart = visit(PHONE), visit(PHONE)
    game = start(ana, "games/", seats=2, rules=rules)
    bart.open(f"/join/?code={game['join_code']}").write("Your name", "Bart")
    bart.press("Join")
    for person in (ana, bart):
        person.page.locator(".seats").wait_for()
    return ana, bart


def test_two_people_agree_to_stop_an_open_ended_game(visit):
    ana, bart = two_people(visit, max_cards=3, open_ended=True)
    expect(ana.page.locator(".facts li").first).to_have_text("Round 1 · 1 card")
    ana.press("Stop after this round")
    bart.sees("Ana asks to stop after this round.")
    ana.press("Take it back")
    expect(bart.control("Agree")).to_have_count(0)
    ana.press("Stop after this round")
    bart.sees("Ana asks to stop")
    for person in (ana, bart):
        person.page.reload()
    ana.sees("You asked to stop after this round. Waiting for Bart.")
    bart.press("Agree")
    ana.sees("This is the last round.")
    while not (ana.is_done and bart.is_done):
        for person in (ana, bart):
            if person.choices.count():
                person.move()
        ana.page.wait_for_timeout(50)
    game = ana.game()
    assert (game["status"], game["hand_sizes"]) == ("finished", [1])


def test_going_on_is_offered_before_the_last_round(visit):
    ana, bart = two_people(visit, hand_sizes=[2, 3])
    ana.sees("One more round after this.")
    ana.press("Go on for longer")
    bart.press("Agree")
    for person in (ana, bart):
        person.sees("Round 1/4")
        expect(person.page.locator(".votes")).to_have_count(0)
    bart.press("Options")
    bart.press("Stop after this round")
    ana.sees("Bart asks to stop after this round.")
    ana.press("Hide this notice")
    expect(ana.page.locator(".votes")).to_have_count(0)


def test_the_waiting_room_tells_a_joiner_the_rules(visit):
    rules = {"preset": "kachuful", "open_ended": True, "break_trump": True}
    game = start(visit(), "games/", seats=6, rules=rules, public=True)
    bart = visit(PHONE).open(f"/games/{game['id']}/")
    bart.sees("Kachuful, until the table stops, no clock.")
    for rule in ("Spades, Diamonds, Clubs, Hearts", "Trump must be broken", "No cards below the 3"):
        bart.sees(rule)
    assert bart.fits_the_screen()
    bart.press("How to play")
    bart.sees("That repeats until everyone agrees to stop.")


def test_a_doubled_round_shows_at_the_table_on_the_scorecard_and_in_the_replay(visit):
    ana = visit(PHONE, pace=0)
    rules = {"hand_sizes": [2, 2], "trumps": ["S", "none"], "double_trumps": ["S"]}
    rules |= {"lowest_rank": "7", "first_lead": "highest_bidder"}
    start(ana, "games/", seats=2, bots=["easy"], rules=rules)
    expect(ana.page.locator(".facts").get_by_role("img", name="spades")).to_be_visible()
    for fact in ("Counts double", "No cards below the 7", "The highest bidder leads first"):
        ana.sees(fact)
    ana.play_to_the_end()
    rows = ana.page.locator(".scorecard tbody th")
    expect(rows).to_have_text(["1 (2)\u00d72", "2 (2)"])
    ana.press("Review")
    ana.sees("Counts double")
    ana.page.get_by_text("Expected points lost").wait_for()
    ana.page.get_by_label("Round", exact=True).select_option(label="Round 2")
    ana.sees("No trump")
    expect(ana.page.locator(".facts .doubled")).to_have_count(0)


def test_the_leader_is_told_why_trump_is_barred(visit):
    rules = {"hand_sizes": [17], "trumps": ["S"], "lowest_rank": "6", "break_trump": True}
    hand = []
    # About one such hand in a thousand has no spade.
    while not any(card[1] == "S" for card in hand):
        people = two_people(visit, **rules)
        turn = people[0].game()["round"]["turn"]
        leader, dealer = people[turn], people[1 - turn]
        hand = leader.game()["me"]["hand"]
    for person in (leader, dealer):
        person.move_and_wait()
    leader.sees("You may not lead trump until one has been played.")
    barred = [card.get_attribute("data-key") for card in leader.page.locator(".barred").all()]
    assert set(barred) == {card for card in hand if card[1] == "S"}
    leader.move_and_wait()
    dealer.await_turn()
    for person in people:
        expect(person.page.get_by_text("You may not lead trump")).to_have_count(0)


def totals_are(scorer, *totals):
    expect(scorer.page.locator(".scorecard tfoot td")).to_have_text([str(n) for n in totals])


def test_two_keep_score_with_a_turned_trump_that_counts_double_and_go_on(visit):
    scorer = visit(PHONE)
    rules = {"hand_sizes": [1, 2], "trumps": ["turned", "none"], "double_trumps": ["S"]}
    rules |= {"scoring": "blackout"}
    start(scorer, "paper-games/", names=["Ana", "Bart"], first_dealer=1, rules=rules)
    scorer.sees("Which suit was turned up?")
    with scorer.single_tap():
        scorer.press("hearts")
    scorer.press("Correct the trump")
    with scorer.single_tap():
        scorer.press("spades")
    scorer.sees("Counts double")
    scorer.tap_numbers(1, 1, 1, 0)
    totals_are(scorer, 22, 0)
    scorer.sees("No trump")
    scorer.tap_numbers(0, 0, 0, 2)
    scorer.press("Correct round 1")
    scorer.choose("Trump", "D")
    scorer.press("Save")
    totals_are(scorer, 11, 10)
    expect(scorer.page.locator("dialog")).to_have_count(0)
    scorer.press("Go on")
    scorer.sees("Round 3 of 4")
    scorer.press("More")
    scorer.press("Go on for longer")
    scorer.sees("Round 3 of 6")
    assert scorer.fits_the_screen()


def test_an_open_ended_sheet_for_two_shows_the_planned_trump_and_is_stopped(visit):
    scorer = visit(PHONE).open("/score/")
    scorer.page.get_by_role("radio", name="Kachuful").check()
    scorer.write("Player 1", "Ana")
    scorer.write("Player 2", "Bart")
    scorer.choose("First dealer", 1)
    scorer.unfold("Rounds")
    scorer.tick("Play on until the table stops")
    scorer.press("Start")
    expect(scorer.page.locator("h1")).to_have_text("Round 1")
    scorer.tap_numbers(1, 1, 1, 0)
    expect(scorer.page.locator(".paper-trump").get_by_role("img")).to_have_accessible_name(
        "diamonds"
    )
    scorer.press("Stop")
    scorer.sees("Stop here?")
    scorer.press("Stop")
    scorer.sees("Ana wins")


def test_the_last_person_who_has_not_agreed_is_told_that_leaving_stops_the_game(visit):
    ana, bart = two_people(visit, max_cards=3, open_ended=True)
    ana.press("Stop after this round")
    bart.sees("Ana asks to stop")
    bart.press("Options")
    bart.press("Leave the game")
    bart.sees("Everyone else has asked to stop, so the game will end after this round.")
