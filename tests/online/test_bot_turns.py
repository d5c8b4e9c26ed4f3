from datetime import timedelta
from threading import Event

import pytest
from celery import current_app
from django.utils import timezone

from games import broker
from games.bots import LEVELS, Level
from games.models import Game
from games.online import automatic, thinking, wakeups
from games.rules import SeatView
from ohhell.logs import DiscreetFormatter
from tests.support.tables import TestTable


@pytest.fixture
def bot_to_move(db, stack_deck):
    stack_deck((["9H AS", "4H QH", "2C 3D"], "7D"))
    table = TestTable(1, bots=2, min_cards=2)
    table.play(1)
    return table


@pytest.fixture
def sent(monkeypatch):
    """The games for which a task was published."""
    games = []
    monkeypatch.setattr(current_app, "send_task", lambda name, args, **_: games.extend(args))
    return games


def test_a_task_takes_one_turn_and_never_a_persons(bot_to_move):
    numbers = []
    for _ in range(4):
        automatic.advance(bot_to_move.id)
        numbers.append(bot_to_move.game.move_number)
    assert numbers == [2, 3, 3, 3]


def test_a_bot_gets_only_its_seats_view(bot_to_move, monkeypatch):
    views = []
    monkeypatch.setitem(LEVELS, "normal", Level("", lambda view, random: views.append(view) or 0))
    automatic.advance(bot_to_move.id)
    assert isinstance(views[0], SeatView)
    assert [card for card in ("9H", "AS", "4H", "QH", "2C", "3D") if card in repr(views)] == [
        "4H",
        "QH",
    ]


def test_an_answer_to_an_outdated_position_is_dropped(bot_to_move, monkeypatch):
    def think_while_another_worker_moves(view, random):
        monkeypatch.setitem(LEVELS, "normal", Level("", lambda view, random: 0))
        automatic.advance(bot_to_move.id)
        return 2

    monkeypatch.setitem(LEVELS, "normal", Level("", think_while_another_worker_moves))
    automatic.advance(bot_to_move.id)
    assert bot_to_move.view()["round"]["bids"] == [1, 0, None]


@pytest.mark.django_db(transaction=True)
def test_a_worker_is_called_only_when_a_bot_is_to_move(sent, bot_to_move):
    assert sent == [str(bot_to_move.id)]
    bot_to_move.step()
    bot_to_move.step()
    assert (len(sent), bot_to_move.game.wake_at) == (2, None)


@pytest.mark.django_db(transaction=True)
def test_a_move_stands_when_the_broker_fails(monkeypatch, stack_deck):
    def refuse(*args, **kwargs):
        raise ConnectionError

    monkeypatch.setattr(current_app, "send_task", refuse)
    monkeypatch.setattr(broker, "REST", 0)
    stack_deck()
    table = TestTable(1, bots=2)
    assert table.send(0, bid=0).ok()["move_number"] == 1
    assert table.game.wake_at is not None


def test_the_sweeper_finds_a_lost_turn_and_does_not_pile_up_tasks(bot_to_move, sent):
    Game.objects.update(wake_at=timezone.now() + timedelta(minutes=1))
    wakeups.sweep()
    assert sent == []
    Game.objects.update(wake_at=timezone.now())
    wakeups.sweep()
    wakeups.sweep()
    assert sent == [str(bot_to_move.id)]


@pytest.mark.parametrize("choose", [lambda view, random: {}[view.hand[0]], lambda view, random: 99])
def test_a_failing_bot_stops_no_game_and_logs_no_card(bot_to_move, monkeypatch, caplog, choose):
    monkeypatch.setitem(LEVELS, "normal", Level("", choose))
    automatic.advance(bot_to_move.id)
    assert bot_to_move.game.move_number == 2
    line = DiscreetFormatter().format(caplog.records[-1])
    assert f"game={bot_to_move.id} the normal bot failed" in line
    assert "4H" not in line


@pytest.mark.parametrize("level", ["strong", "expert"])
@pytest.mark.parametrize("trouble", ["fails", "is still compiling"])
def test_normal_moves_when_the_search_cannot(bot_to_move, monkeypatch, caplog, trouble, level):
    bot_to_move.game.seats.exclude(bot="").update(bot=level)
    monkeypatch.setitem(LEVELS, "normal", Level("", lambda view, random: 2))
    monkeypatch.setitem(LEVELS, level, Level("", lambda view, random: 1 / 0))
    if trouble == "is still compiling":
        monkeypatch.setattr(thinking, "_not_warming_up", Event())
        monkeypatch.setattr(thinking, "WARM_UP_PATIENCE", 0)
    automatic.advance(bot_to_move.id)
    assert bot_to_move.view()["round"]["bids"] == [1, 2, None]
    assert (f"the {level} bot failed" if trouble == "fails" else trouble) in caplog.text
