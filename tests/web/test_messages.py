"""Messages, muting, blocking and reporting in a browser."""

from playwright.sync_api import expect

from tests.web.visitors import PHONE

MARKUP = "<img src=x onerror=alert(1)> & co"


def say(friends, seat, **body):
    friends.clients[seat - 1].post(f"{friends.path}messages/", json=body).raise_for_status()


def texts(friends):
    page = friends.clients[0].get(f"{friends.path}messages/").json()
    return [message["text"] for message in reversed(page["results"])]


def log(visitor):
    return visitor.page.locator(".messages li p")


def test_a_message_is_previewed_counted_read_and_answered(visit, invite):
    ana = visit(PHONE)
    friends = invite(ana)
    expect(ana.control("Messages")).to_be_visible()
    say(friends, 1, text=MARKUP)
    preview = ana.page.locator(".message-preview")
    expect(preview).to_have_text(f"Bart{MARKUP}")
    shown = preview.bounding_box()
    assert shown["y"] + shown["height"] <= ana.page.locator(".felt").bounding_box()["y"]
    assert ana.fits_the_screen()
    clipped = "tools => tools.filter((tool) => tool.scrollWidth > tool.clientWidth).length"
    assert ana.page.locator(".tools .button:not(.talk)").evaluate_all(clipped) == 0

    ana.open("/")
    ana.page.locator(".unread-tables a").click()
    ana.press("Messages, 1 unread")
    ana.press("Good luck!")
    expect(log(ana)).to_have_text([MARKUP, "Good luck!"])
    ana.write("Your message", "Half a thou")
    say(friends, 2, phrase="thanks")
    expect(log(ana)).to_have_count(3)
    ana.press("Close")
    ana.press("Messages")
    expect(ana.page.get_by_label("Your message")).to_have_value("Half a thou")
    assert ana.api(f"{friends.path}chat/")["unread"] == 0


def test_a_message_whose_answer_was_lost_is_kept_and_arrives_once(visit, invite):
    ana = visit()
    friends = invite(ana)
    ana.press("Messages")
    ana.sees("No messages yet.")

    def lose_the_answer(route):
        if route.request.method != "POST":
            return route.fallback()
        route.fetch()
        return route.abort()

    ana.page.route("**/messages/", lose_the_answer)
    ana.write("Your message", "Only once")
    ana.press("Send")
    ana.sees("The server does not answer.")
    ana.page.unroute("**/messages/")
    ana.forgive("ERR_FAILED")
    ana.press("Send")
    expect(ana.page.get_by_label("Your message")).to_have_value("")
    assert texts(friends) == ["Only once"]


def test_a_stranger_is_muted_reported_blocked_and_unblocked(visit, invite):
    ana = visit(PHONE)
    friends = invite(ana, public=True)
    say(friends, 1, phrase="oops")
    say(friends, 2, phrase="hello")
    ana.press("Messages, 2 unread")
    expect(log(ana)).to_have_text(["Oops!", "Hello!"])
    expect(ana.page.get_by_label("Your message")).to_have_count(0)
    ana.page.get_by_text("Mute, block or report").click()
    ana.press("Mute Cis")
    expect(log(ana)).to_have_text(["Oops!"])

    ana.press("Report Bart")
    ana.tick("Spam or unwanted invitations")
    ana.tick("Block them too")
    ana.press("Send the report")
    expect(ana.control("Unblock Bart")).to_be_visible()
    expect(log(ana)).to_have_count(0)
    (made,) = ana.api("me/export/everything/")["sections"]["reports_made"]
    assert made["reason"] == "spam"

    ana.open("/account/")
    ana.press("Unblock Bart")
    expect(ana.control("Unblock Bart")).to_have_count(0)
    ana.press("Unmute Cis")
    ana.sees("Nobody. You can mute or block")


def test_the_button_comes_with_the_second_person_and_stays_for_the_result(visit, server):
    ana = visit(PHONE)
    ana.become_a_guest("Ana")
    game = ana.api("games/", {"seats": 3})
    path = f"games/{game['id']}/"
    ana.open(f"/{path}")
    ana.sees("Waiting for players")
    expect(ana.control("Messages")).to_have_count(0)
    with server.register("chatty") as bart:
        bart.post("games/join/", json={"code": game["join_code"]}).raise_for_status()
        expect(ana.control("Messages")).to_be_visible()
        ana.api(f"{path}cancel/", {})
        ana.sees("This game was cancelled")
        bart.post(f"{path}messages/", json={"text": "Tomorrow then"}).raise_for_status()
    ana.press("Messages, 1 unread")
    expect(log(ana)).to_have_text(["Tomorrow then"])
