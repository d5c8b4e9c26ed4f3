"""Which games are compacted, and what a run does when it meets trouble."""

import pytest
from django.db import OperationalError, connection
from django.db.models import QuerySet

from games.models import Event, Game, Pack, PlayedCard
from games.online import compaction
from games.online.tasks import compact as task
from tests.support.paper import PaperGame
from tests.support.tables import TestTable


def finished(*people):
    table = TestTable(list(people), max_cards=1)
    table.finish()
    return table


def rows():
    return [list(model.objects.order_by("pk").values_list()) for model in (Event, PlayedCard, Pack)]


def packed_ids():
    return set(Pack.objects.values_list("game", flat=True))


def test_only_online_games_that_have_been_over_for_a_while_are_compacted(clock, table, ana, bart):
    table.play(1, 0, 0, "9H")
    PaperGame(ana).play(1)
    Game.objects.filter(kind="paper").update(status="finished")
    cancelled, _waiting = TestTable([ana], seats=3), TestTable([ana], seats=3)
    ana.post(f"{cancelled.path}cancel/").ok()
    over = finished(ana, bart)
    clock.run(29)
    task()
    assert packed_ids() == set()
    clock.run(1)
    task()
    assert packed_ids() == {cancelled.id, over.id}
    assert [card.card for card in PlayedCard.objects.all()] == ["9H"]
    kept = over.game.events.order_by("seq").values_list("type", flat=True)
    assert list(kept) == ["player_joined", "player_joined", "game_finished"]


def test_a_backlog_is_worked_off_in_runs_with_the_latest_first(compact, monkeypatch, ana, bart):
    monkeypatch.setattr(compaction, "GAMES_A_RUN", 1)
    earlier, later = finished(ana, bart), finished(ana, bart)
    compact()
    assert packed_ids() == {later.id}
    compact()
    assert packed_ids() == {earlier.id, later.id}


def test_due_games_are_found_through_their_index(db):
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SET LOCAL enable_seqscan = off")
    assert "game_awaits_compaction" in compaction.due_games().values_list("id").explain()


def test_an_interrupted_step_changes_nothing_and_is_made_again(compact, monkeypatch, ana, bart):
    table, before = finished(ana, bart), rows()

    def lose_the_database(*_, **__):
        raise OperationalError

    with monkeypatch.context() as patch:
        patch.setattr(QuerySet, "update", lose_the_database)
        with pytest.raises(OperationalError):
            compact()
    assert rows() == before
    compact()
    assert packed_ids() == {table.id}


def test_a_worker_that_is_overtaken_while_it_reads_stores_nothing(compact, monkeypatch, ana, bart):
    table, read_cards = finished(ana, bart), compaction.played_cards
    before = table.events()

    def after_another_worker(game_id):
        monkeypatch.setattr(compaction, "played_cards", read_cards)
        compact()
        return read_cards(game_id)

    monkeypatch.setattr(compaction, "played_cards", after_another_worker)
    compact()
    assert (packed_ids(), table.events()) == ({table.id}, before)


def test_a_pack_that_differs_is_not_stored_or_tried_again(compact, monkeypatch, caplog, ana, bart):
    table, before, pack_cards = finished(ana, bart), rows(), compaction.pack_cards
    monkeypatch.setattr(compaction, "pack_cards", lambda cards: pack_cards(cards[1:]))
    compact()
    compact()
    assert rows() == before
    assert caplog.text.count(f"game={table.id} could not be packed") == 1
