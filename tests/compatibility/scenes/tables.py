"""Online games, and what people do around them."""

from datetime import UTC, datetime, timedelta

from tests.compatibility.scenes.first_games import review, routes_of
from tests.support.choices import choose
from tests.support.processes import eventually
from tests.support.push_service import Subscription
from tests.support.servers import PASSWORD
from tests.support.streams import finish, move, new_game

HOUSE_RULES = {
    "hand_sizes": [2, 3],
    "trumps": ["H", "none"],
    "double_trumps": ["none"],
    "first_lead": "highest_bidder",
    "break_trump": True,
    "lowest_rank": "7",
    "scoring": "house",
    "house_scoring": {"made_base": 10, "made_factor": 1, "made_zero": 5, "missed_per_bid": -1},
}
A_DAY = 86_400


def sit_down(people, **settings):
    clients = [person.client for person in people]
    return new_game(*clients, seats=len(people), **settings), clients


def play_on(game, people):
    """To its end, as steps. The game must be in its last round, since a new deal is random."""
    while (view := people[0].get(game))["status"] == "playing":
        mover = people[view["round"]["turn"]]
        mover.does("POST", f"{game}moves/", **choose(mover.get(game)))
    people[0].finds(f"{game}scorecard/")


def house_rules_and_accuracy(script):
    gust, hana = people = [script.register("Gust"), script.register("Hana")]
    game, clients = sit_down(people, rules=HOUSE_RULES)
    finish(game, clients)
    gust.post(f"{game}accuracy/")
    eventually(
        lambda: {seat["status"] for seat in gust.get(f"{game}accuracy/")["seats"]} == {"done"},
        "the accuracy",
    )
    gust.keeps(
        *routes_of(game), review(gust.client, game), f"{game}accuracy/", f"{game}positions/9/"
    )
    hana.keeps("me/rules/", f"players/{hana.id}/statistics/", "me/export/everything/")
    yield gust, {"house-rules.json": f"{game}export/json/"}
    hana.does("POST", f"{game}rematch/", offer=True, showing=["status", "rules"])


def open_ended_games(script):
    ivo, jef = people = [script.register("Ivo"), script.register("Jef")]
    rules = {"sequence": "up", "max_cards": 2, "open_ended": True}
    (stopped, clients), (running, _) = (sit_down(people, rules=rules) for _ in range(2))
    for game in (stopped, running):
        while move(game, clients)["round"]["number"] < 4:
            pass
        ivo.send("PUT", f"{game}vote/", vote="stop", rounds=4)
    jef.send("PUT", f"{stopped}vote/", vote="stop", rounds=4)
    finish(stopped, clients)
    ivo.keeps(*routes_of(stopped, running))
    yield ivo, {"stopped.json": f"{stopped}export/json/"}
    jef.does("PUT", f"{running}vote/", vote="stop", rounds=4, showing=["hand_sizes"])
    play_on(running, people)


def a_slow_game(script):
    people = [script.register("Kim"), script.register("Lies")]
    game, clients = sit_down(
        people, rules={"hand_sizes": [3]}, turn_seconds=A_DAY, wait_when_away=True
    )
    for _ in people:
        view = move(game, clients)
    leader, second = people[view["round"]["turn"]], people[1 - view["round"]["turn"]]
    lead, hand = choose(leader.get(game)), second.get(game)["me"]["hand"]
    card = next((card for card in hand if card[1] == lead["card"][1]), hand[0])
    second.send("PUT", f"{game}next-card/", move_number=view["move_number"], card=card)
    second.send("PUT", f"{game}seen/", seq=3)
    leader.send("PUT", "me/away/", until=(datetime.now(UTC) + timedelta(days=3)).isoformat())
    assert second.get(game)["paused_until"]
    leader.keeps(game, "me/away/", "games/?my_turn=true")
    second.keeps(game, f"{game}events/")
    yield
    leader.does("DELETE", "me/away/")
    leader.does("POST", f"{game}moves/", **lead)
    second.finds(game, "move_number", "last_trick", until=lambda view: view["last_trick"])
    play_on(game, people)


def messages_blocks_and_reports(script):
    mo, nel, guest = people = [script.register("Mo"), script.register("Nel"), script.guest("Otto")]
    game, clients = sit_down(people, rules={"hand_sizes": [1]})
    finish(game, clients)
    first = nel.post(f"{game}messages/", phrase="well_played")
    nel.post(f"{game}messages/", text="Proficiat, <b>Mo</b> ♥")
    guest.post(f"{game}messages/", text="You cheat")
    mo.send("PATCH", f"{game}chat/", read_up_to=first["id"])
    mo.post("reports/", player_id=guest.id, game_id=first["game_id"], reason="other", note="Rude")
    mo.send("PUT", f"me/blocks/{guest.id}/")
    nel.send("PUT", f"me/mutes/{guest.id}/")
    for person in people:
        person.keeps(f"{game}chat/", f"{game}messages/", "me/messages/unread/")
    mo.keeps("me/blocks/", "me/contacts/", "me/export/everything/")
    nel.keeps("me/mutes/")
    yield
    nel.does("DELETE", f"me/mutes/{guest.id}/")
    nel.finds(f"{game}messages/")


def a_bot_account_and_invitations(script):
    pia, robo = script.register("Pia"), script.register("Robo")
    robo.post("me/bot-account/", password=PASSWORD)
    game = f"games/{pia.post('games/', seats=2, invite=[robo.id])['id']}/"
    pia.keeps(game, f"{game}invitations/", "bot-accounts/")
    robo.keeps("me/", "me/invitations/")
    yield
    robo.does("POST", f"{game}join/", showing=["status", "seats"])


def settings_and_a_device(script):
    """Nothing happens to this account, so nothing is ever sent to its device."""
    rik = script.register("Rik")
    rik.send("PATCH", "me/", language="nl", auto_play=True, rematch_offers=True, result_mails=False)
    quiet = {"quiet_hours": True, "quiet_start": "21:30", "time_zone": "Europe/Brussels"}
    rik.send("PATCH", "me/push/", result=False, **quiet)
    phone = Subscription(script.server.env["OHHELL_PUSH_ORIGINS"])
    device = rik.post("me/devices/", name="Phone", **phone.registration)
    rik.keeps("me/", "me/push/", "me/devices/", "me/export/everything/")
    yield
    rik.does("DELETE", f"me/devices/{device['id']}/")
