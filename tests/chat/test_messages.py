from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.chat import messages
from games.models import ChatMessage
from tests.support.chat import chat, heard, say
from tests.support.paper import PaperGame
from tests.support.tables import TestTable


def test_everyone_at_the_table_reads_a_text_or_a_phrase(friends, ana, bart, cis):
    sent = say(ana, friends, "Who dealt this?").ok()
    say(bart, friends, phrase="oops").ok()
    assert (sent["name"], sent["player_id"], sent["phrase"]) == ("ana", str(ana.player.id), None)
    for person in (ana, bart, cis):
        assert heard(person, friends) == ["Who dealt this?", "Oops!"]
    assert ChatMessage.objects.get(phrase="oops").text == ""


def test_a_public_table_has_only_phrases_and_its_spectators_get_none(
    ana, bart, outsider, anonymous
):
    table = TestTable([ana, bart], public=True)
    assert say(ana, table, "Call me").refusal == (403, "phrases_only")
    offered = chat(ana, table)
    assert offered["free_text"] is False
    for phrase in offered["phrases"]:
        say(ana, table, phrase=phrase["key"]).ok()
    assert heard(bart, table) == [phrase["text"] for phrase in offered["phrases"]]
    assert outsider.get(f"{table.path}messages/").refusal == (403, "not_seated")
    assert outsider.get(f"{table.path}chat/").refusal == (403, "not_seated")
    assert say(outsider, table, phrase="hello").refusal == (403, "not_seated")
    assert anonymous.get(f"{table.path}messages/").status == 401


def test_a_person_reads_only_what_was_sent_while_they_had_a_seat(waiting, ana, cis):
    say(ana, waiting, "before").ok()
    cis.post("games/join/", {"code": waiting.code}).ok()
    say(ana, waiting, "during").ok()
    cis.post(f"{waiting.path}leave/").ok()
    say(ana, waiting, "behind her back").ok()
    assert cis.get(f"{waiting.path}messages/").status == 404
    assert cis.get("me/messages/unread/").ok()["results"] == []
    cis.post("games/join/", {"code": waiting.code}).ok()
    assert heard(cis, waiting) == ["during"]


def test_someone_who_wrote_and_got_up_is_still_listed(waiting, ana, bart):
    say(bart, waiting, "Losers").ok()
    bart.post(f"{waiting.path}leave/").ok()
    state = chat(ana, waiting)
    assert ([person["name"] for person in state["people"]], state["open"]) == (["bart"], False)


def test_there_is_nobody_to_write_to_among_bots_or_on_paper(ana):
    alone = TestTable([ana], bots=2)
    assert say(ana, alone, phrase="hello").refusal == (409, "chat_closed")
    assert chat(ana, alone)["people"] == []
    assert ana.get(f"games/{PaperGame(ana).id}/chat/").refusal == (409, "not_an_online_game")


def test_messages_can_be_sent_for_a_week_after_the_end_and_read_later(
    friends, ana, bart, time_machine
):
    friends.finish()
    time_machine.move_to(friends.game.ended_at + timedelta(days=6, hours=23))
    say(ana, friends, phrase="well_played").ok()
    time_machine.shift(timedelta(hours=2))
    assert say(ana, friends, phrase="thanks").refusal == (409, "chat_closed")
    assert (chat(bart, friends)["open"], heard(bart, friends)) == (False, ["Well played!"])


@pytest.mark.parametrize(
    "text",
    [
        "<img src=x onerror=alert(1)> &amp; %(name)s {{ 1 }}",
        "👨\u200d👩\u200d👧 ❤\ufe0f 👍🏽",
        "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
        "\U0001faea",
        "نمی\u200cشنیدم",
        "😀" * 300,
    ],
)
def test_a_text_comes_back_as_it_was_written(friends, ana, bart, text):
    say(ana, friends, text).ok()
    assert heard(bart, friends) == [text]


def test_a_text_becomes_one_line(friends, ana):
    assert say(ana, friends, " a\r\n\n\tb\u2028c ").ok()["text"] == "a b c"


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"text": "a\x00b"}, "null_characters_not_allowed"),
        ({"text": "a\x1b[2Jb"}, "invalid"),
        ({"text": "evil\u202etxt"}, "invalid"),
        ({"text": "a\u2066b"}, "invalid"),
        ({"text": "\ud83d"}, "parse_error"),
        ({"text": " \n"}, "blank"),
        ({"text": "\u200b\u3164"}, "blank"),
        ({"text": "a" * 301}, "max_length"),
        ({"text": 5}, "invalid"),
        ({"phrase": "Hello!"}, "invalid_choice"),
        ({"phrase": "hello", "text": "and more"}, "invalid"),
        ({}, "invalid"),
    ],
)
def test_a_bad_message_is_refused(friends, ana, body, code):
    assert ana.post(f"{friends.path}messages/", body).refusal == (400, code)
    assert not ChatMessage.objects.exists()


def test_a_retry_sends_nothing_more(friends, ana, bart):
    assert say(ana, friends, "Once", key="k").ok() == say(ana, friends, "Once", key="k").ok()
    assert say(ana, friends, "Twice", key="k").refusal == (409, "idempotency_key_reused")
    assert heard(bart, friends) == ["Once"]


def test_one_person_cannot_use_up_the_messages_of_the_others(friends, ana, bart, monkeypatch):
    monkeypatch.setattr(messages, "MESSAGES_PER_SEAT", 2)
    assert [say(ana, friends, "Hi", key=key).status for key in "abcb"] == [201, 201, 409, 201]
    assert say(ana, friends, "Hi").refusal == (409, "too_many_messages")
    say(bart, friends, "Hi").ok()


def test_a_message_changes_nothing_of_the_game(friends, ana):
    before = friends.view(1), friends.events(1)
    say(ana, friends, "Hi").ok()
    assert (friends.view(1), friends.events(1)) == before


def test_what_is_unread_is_kept_until_it_is_marked(friends, ana, bart, cis):
    first, second = (say(ana, friends, text).ok() for text in ("One", "Two"))
    assert [chat(person, friends)["unread"] for person in (ana, bart, cis)] == [0, 2, 2]
    state = bart.patch(f"{friends.path}chat/", {"read_up_to": first["id"]}).ok()
    assert (state["unread"], state["latest_unread"]) == (1, second)
    assert bart.get("me/messages/unread/").ok()["results"] == [second]
    bart.patch(f"{friends.path}chat/", {"read_up_to": second["id"]}).ok()
    # A slower device marks less, which makes nothing unread again.
    bart.patch(f"{friends.path}chat/", {"read_up_to": first["id"]}).ok()
    assert [chat(person, friends)["unread"] for person in (bart, cis)] == [0, 2]


def test_marking_one_table_leaves_the_others_unread(friends, waiting, ana, bart):
    elsewhere = say(ana, waiting, "There").ok()
    here = say(ana, friends, "Here").ok()
    change = {"read_up_to": elsewhere["id"], "muted": True}
    assert bart.patch(f"{friends.path}chat/", change).status == 404
    assert bart.patch(f"{friends.path}chat/", {"read_up_to": here["id"]}).ok()["muted"] is False
    assert bart.get("me/messages/unread/").ok()["results"] == [elsewhere]


def test_someone_who_left_their_seat_to_a_bot_is_not_told(friends, ana, bart):
    bart.post(f"{friends.path}leave/").ok()
    say(ana, friends, "Come back").ok()
    assert (chat(bart, friends)["unread"], heard(bart, friends)) == (0, ["Come back"])


def test_more_messages_take_no_more_queries_to_read(friends, ana, bart, cis):
    def queries():
        with CaptureQueriesContext(connection) as made:
            heard(cis, friends), chat(cis, friends), cis.get("me/messages/unread/").ok()
        return len(made)

    say(ana, friends, "Hi").ok()
    few = queries()
    for person in (ana, bart) * 3:
        say(person, friends, "Hi").ok()
    assert queries() == few
