from playwright.sync_api import expect

from tests.support.servers import PASSWORD


def test_an_account_is_marked_as_a_bot_and_a_stranger_invites_it(visit, server):
    with server.register("Robo") as robo:
        author = visit()
        author.log_in("Robo", PASSWORD)
        author.open("/account/").press("Mark as a bot")
        author.sees("This cannot be undone.")
        author.page.locator("dialog").get_by_label("Password").fill(PASSWORD)
        author.press("Make it a bot for good")
        author.sees("This is a bot account.")
        expect(author.control("Robo (bot)")).to_be_visible()

        ana = visit()
        ana.new_game(seats=3, bots=1)
        ana.press("Invite a bot account")
        ana.write("Name", "nobody")
        ana.sees("No other bot account found.")
        ana.write("Name", "rob")
        ana.press("Invite Robo (bot)")
        ana.sees("Invited, no answer yet")
        robo.post(f"games/{ana.game()['id']}/join/", json={}).raise_for_status()
        plate = ana.page.locator(".plate").filter(has_text="Robo")
        expect(plate.get_by_role("img", name="Bot account")).to_be_visible()
