"""Mutes and blocks, in the lists and on the player's stream."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.events import announcements
from games.events.player_feed import PlayerFeed
from tests.support.chat import chat, heard, say

WAYS_TO_SILENCE = {
    "mute": lambda reader, sender, table: reader.put(f"me/mutes/{sender.player.id}/"),
    "table": lambda reader, sender, table: reader.patch(f"{table.path}chat/", {"muted": True}),
    "block": lambda reader, sender, table: reader.put(f"me/blocks/{sender.player.id}/"),
    "blocked": lambda reader, sender, table: sender.put(f"me/blocks/{reader.player.id}/"),
}


def notices(feed):
    read, arguments = feed.query()
    return [item.data for item in feed.digest(read(*arguments)) if item.data["type"] == "message"]


@pytest.fixture
def woken(monkeypatch):
    topics = []
    monkeypatch.setattr(announcements, "local_listeners", [lambda woken, _: topics.extend(woken)])
    return topics


@pytest.mark.parametrize("way", WAYS_TO_SILENCE)
def test_earlier_and_later_messages_are_hidden_and_nobody_is_woken_for_them(
    way, friends, ana, bart, cis, woken, django_capture_on_commit_callbacks
):
    feed = PlayerFeed(ana.player.id, None)
    say(bart, friends, "Earlier").ok()
    say(ana, friends, "Mine").ok()
    WAYS_TO_SILENCE[way](ana, bart, friends).ok()
    with django_capture_on_commit_callbacks(execute=True):
        say(bart, friends, "Later").ok()

    assert (heard(ana, friends), notices(feed), woken) == (["Mine"], [], [cis.player.id])
    state = chat(ana, friends)
    assert (state["unread"], state["latest_unread"]) == (0, None)
    assert ana.get("me/messages/unread/").ok()["results"] == []
    assert ana.get("me/export/everything/").ok()["sections"]["messages_received"] == []
    assert heard(cis, friends) == ["Earlier", "Mine", "Later"]


@pytest.mark.parametrize("way", ["mute", "table", "block"])
def test_the_other_person_is_not_told(way, friends, ana, bart):
    before = chat(bart, friends)
    WAYS_TO_SILENCE[way](ana, bart, friends).ok()
    say(bart, friends, "Hello?").ok()
    assert (chat(bart, friends), heard(bart, friends)) == (before, ["Hello?"])


def test_a_person_is_muted_at_every_table_until_unmuted(friends, waiting, ana, bart, cis):
    mute = f"me/mutes/{bart.player.id}/"
    assert [ana.put(mute).status for _ in range(2)] == [204, 204]
    say(bart, waiting, "Psst").ok()
    say(cis, friends, "Hi").ok()
    say(ana, waiting, "Quiet here").ok()
    assert (heard(ana, waiting), heard(ana, friends)) == (["Quiet here"], ["Hi"])
    assert heard(bart, waiting) == ["Psst", "Quiet here"]
    assert [person["muted"] for person in chat(ana, friends)["people"]] == [True, False]
    assert [person["name"] for person in ana.get("me/mutes/").ok()["results"]] == ["bart"]
    assert [ana.delete(mute).status for _ in range(2)] == [204, 204]
    assert heard(ana, waiting) == ["Psst", "Quiet here"]


def test_muting_a_table_leaves_the_other_tables(friends, waiting, ana, bart):
    assert ana.patch(f"{friends.path}chat/", {"muted": True}).ok()["muted"] is True
    say(bart, friends, "Here").ok()
    say(bart, waiting, "There").ok()
    assert (heard(ana, friends), heard(ana, waiting)) == ([], ["There"])
    assert ana.get("me/mutes/").ok()["results"] == []
    assert ana.patch(f"{friends.path}chat/", {"muted": False}).ok()["unread"] == 1


def test_what_is_sent_during_a_block_never_arrives(friends, ana, bart):
    say(bart, friends, "Before").ok()
    ana.put(f"me/blocks/{bart.player.id}/").ok()
    assert [person["blocked"] for person in chat(ana, friends)["people"]] == [True, False]
    say(bart, friends, "During").ok()
    ana.delete(f"me/blocks/{bart.player.id}/").ok()
    assert heard(ana, friends) == ["Before"]


def test_only_someone_else_from_a_shared_table_can_be_muted(friends, ana, outsider):
    assert [ana.put(f"me/mutes/{each.player.id}/").status for each in (ana, outsider)] == [404, 404]


def test_each_message_gives_the_others_one_notice(friends, ana, bart):
    own, feed = (PlayerFeed(person.player.id, None) for person in (ana, bart))
    for text in ("One", "Two"):
        sent = say(ana, friends, text).ok()
        (notice,) = notices(feed)
        assert (notice["game_id"], str(notice["message_id"])) == (friends.id, sent["id"])
    assert notices(feed) == notices(own) == []


def test_a_resumed_stream_tells_of_what_it_missed(friends, ana, bart, time_machine):
    broke_at = timezone.now()
    say(ana, friends, "Hi").ok()
    time_machine.move_to(broke_at + timedelta(hours=1))
    assert len(notices(PlayerFeed(bart.player.id, broke_at))) == 1
    assert notices(PlayerFeed(bart.player.id, None)) == []


def test_polling_finds_a_message_whose_announcement_was_lost(friends, ana, bart):
    friends.finish()
    seen = [PlayerFeed.versions([bart.player.id]).get(bart.player.id)]
    for text in ("One", "Two"):
        say(ana, friends, text).ok()
        seen.append(PlayerFeed.versions([bart.player.id]).get(bart.player.id))
    assert len(set(seen)) == 3
