import json
import sys
from io import StringIO
from random import Random

import pytest
from django.core.management import CommandError, call_command

from games.bots import Level, arena, arena_games
from games.rules import resolve_rules, seat_view
from tests.bots.positions import has_choice
from tests.rules.rounds import dealt, random_states, redeal

pytestmark = pytest.mark.standalone


def run(options):
    out, err = StringIO(), StringIO()
    call_command("arena", *options.split(), stdout=out, stderr=err)
    return out.getvalue(), err.getvalue()


def report(options):
    return json.loads(run(f"{options} --json")[0])


def test_the_report_is_json_and_the_progress_goes_to_standard_error():
    out, err = run("--bot strong --against normal --cards 1,3 --deals 4 --json")
    figures = json.loads(out)
    assert figures.keys() >= {"lead", "lead_se", "exact_rate", "cpu_ms_mean", "cpu_ms_p99"}
    assert figures["by_cards"]["3"]["deals"] == 2
    assert "4 of 4" in err


def test_the_table_has_a_row_for_each_hand_size_that_the_deck_allows():
    out, _ = run("--bot easy --against random --seats 7 --deals 5")
    assert [line.split()[0] for line in out.splitlines()[2:-1]] == ["1", "3", "5", "7", "all"]


def test_the_seed_and_the_scoring_decide_the_result():
    def lead(options):
        return report(f"--bot easy --against random --deals 10 {options}")["lead"]

    assert lead("--seed 1") == lead("--seed 1") != lead("--seed 2")
    assert lead("--scoring negative") > lead("--scoring belgian")


def test_a_bot_has_no_lead_over_itself():
    figures = report("--bot random --against random --deals 10")
    assert figures["lead"] == figures["lead_se"] == 0


def test_the_bot_plays_each_deal_from_every_seat():
    hands = {}

    def spy(view, random):
        hands.setdefault(view.seat, view.hand)
        return arena.at_random(view, random)

    list(arena.play_match(arena.Match(spy, arena.at_random, resolve_rules(5), 5, [3], 1, seed=1)))
    assert len({card for hand in hands.values() for card in hand}) == 15


def rounds_seen(monkeypatch, options):
    """The first view of each deal."""
    views = {}

    def spy(view, random):
        views.setdefault((view.number, view.cards, view.dealer), view)
        return arena.at_random(view, random)

    monkeypatch.setattr(arena, "load_player", lambda name: spy)
    run(options)
    return list(views.values())


def test_with_rules_the_deals_go_through_the_games_rounds(monkeypatch):
    rules = '{"hand_sizes":[2,5,3],"trumps":["H","none"],"lowest_rank":"9"}'
    views = rounds_seen(monkeypatch, f"--seats 2 --deals 4 --rules {rules}")
    rounds = [(view.number, view.cards, view.trump) for view in views]
    assert rounds == [(1, 2, "H"), (2, 5, None), (3, 3, "H"), (1, 2, "H")]
    assert {view.trump_card for view in views} == {None}
    assert {card[0] for view in views for card in view.hand} <= set("9TJQKA")


def test_with_cards_every_deal_is_a_first_round(monkeypatch):
    views = rounds_seen(monkeypatch, '--deals 2 --cards 4,2 --rules {"preset":"kachuful"}')
    assert [(view.number, view.cards, view.trump) for view in views] == [(1, 4, "S"), (1, 2, "S")]


@pytest.mark.parametrize(("options", "scoring"), [("", "house"), ("--scoring squares", "squares")])
def test_the_scoring_is_the_presets_unless_one_is_given(options, scoring):
    out, _ = run(f'--bot easy --against easy --deals 1 --rules {{"preset":"plump"}} {options}')
    assert f"{scoring} scoring" in out


def test_a_doubled_round_doubles_the_lead():
    def lead(doubled):
        rules = f'{{"trumps":["S"],"double_trumps":["{doubled}"]}}'
        return report(f"--bot easy --against random --deals 6 --rules {rules}")["lead"]

    assert lead("S") == 2 * lead("H") != 0


def test_errors_are_by_deal():
    results = [arena.DealResult(3, lead, 0.5, [0.001]) for lead in (1, 3)]
    assert arena.summarise(results) == arena.Summary(2, 2, 1, 0.5, 0, 1, 1)
    assert arena.summarise(results[:1]).lead_se is None


def test_whole_games_report_the_share_won():
    options = '--bot normal --against random --games 10 --rules {"hand_sizes":[3,4,5,4]}'
    figures = report(options)
    assert (figures["games"], figures["deals"]) == (12, 12)
    assert figures["win_rate"] > 0.5
    assert f"It won {figures['win_rate']:.1%} ± " in run(options)[0]


def test_a_bot_wins_an_even_share_against_itself_because_ties_are_split():
    figures = report('--bot easy --against easy --games 20 --rules {"hand_sizes":[1]}')
    assert figures["win_rate"] == pytest.approx(0.25)
    assert figures["win_rate_se"] == pytest.approx(0)


@pytest.mark.parametrize("open_ended", [False, True])
def test_in_whole_games_a_bot_is_told_its_own_game_so_far(open_ended):
    told = {}

    def spy(view, random, game):
        told[view.seat, view.number] = game
        return arena.at_random(view, random)

    rules = resolve_rules(3, {"hand_sizes": [2, 3, 4], "open_ended": open_ended})
    arena_games.play_set(Level("", arena.at_random, spy), arena.load_level("easy"), rules, 3, "1")
    assert len(told) == 9
    for (_, number), game in told.items():
        assert game.rounds_to_come == (None if open_ended else (2, 3, 4)[number:])
        assert [end.number for end in game.finished_rounds] == list(range(1, number))
        assert game.totals == tuple(
            sum(end.score(end.bids[seat], end.tricks_won[seat]) for end in game.finished_rounds)
            for seat in range(3)
        )


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--seats 7 --cards 3,10", "at most 7 cards each at 7 seats, not 10"),
        ("--cards 0", "such as 1,3,5"),
        ("--cards 1,,x", "such as 1,3,5"),
        ("--seats 1", "2 to 12"),
        ("--seats 13", "2 to 12"),
        ("--seats 2 --cards 18", "at most 17 cards, not 18"),
        ("--rules plump", "give a JSON object"),
        ("--rules []", "give a JSON object"),
        ('--rules {"trump":["S"]}', "Did you mean trumps"),
        ('--rules {"max_cards":14}', "can be at most 13"),
        ('--rules {"lowest_rank":"9"} --cards 7', "at most 6 cards each at 4 seats, not 7"),
        ('--rules {"scoring":"squares"} --scoring belgian', "only one of them"),
        ("--deals 0", "1 or more"),
        ("--bot perfect", "invalid choice"),
        ("--games 0", "1 or more"),
        ("--games 4 --cards 3", "Leave out --cards"),
        ("--scoring house", "invalid choice"),
    ],
)
def test_a_bad_option_is_explained(options, message):
    with pytest.raises(CommandError, match=message):
        run(options)


def test_without_openspiel_the_error_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "pyspiel", None)
    monkeypatch.delitem(sys.modules, "games.bots.ismcts", raising=False)
    with pytest.raises(CommandError, match="pip install open-spiel"):
        run("--against ismcts")


@pytest.fixture
def ismcts():
    pytest.importorskip("pyspiel")
    return pytest.importorskip("games.bots.ismcts")


@pytest.mark.usefixtures("ismcts")
@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--seats 8", "7 seats at most"),
        ("--seats 2", "3 seats at least"),
        ("--cards 13", "needs a trump"),
        ('--rules {"max_cards":13}', "--rules: .* 12 cards at most"),
        ('--rules {"trumps":["turned","S"]}', "Set trumps to"),
        ('--rules {"middle_no_trump":true}', "middle_no_trump to false"),
        ('--rules {"lowest_rank":"7"}', "Set lowest_rank to"),
        ('--rules {"first_lead":"dealer"}', "Set first_lead to"),
        ('--rules {"break_trump":true}', "Set break_trump to false"),
        ('--rules {"hook":false}', "Set hook to true"),
        ('--rules {"hook_from_cards":2}', "hook_from_cards to 1"),
        ('--rules {"blind":true}', "Set blind to false"),
    ],
)
def test_ismcts_is_refused_a_round_that_openspiel_lacks(options, message):
    with pytest.raises(CommandError, match=message):
        run(f"--against ismcts {options}")


@pytest.mark.usefixtures("ismcts")
def test_ismcts_outscores_random_players():
    assert report("--bot ismcts --against random --cards 1,3 --deals 16")["lead"] > 1


@pytest.mark.usefixtures("ismcts")
def test_ismcts_plays_rules_that_openspiel_has():
    rules = '{"hand_sizes":[1,2],"double_trumps":["S"]}'
    figures = report(f"--bot ismcts --against random --deals 2 --rules {rules}")
    assert list(figures["by_cards"]) == ["1", "2"]


def test_ismcts_gets_our_position_and_none_of_the_hidden_cards(ismcts):
    random = Random(1)
    for state in filter(has_choice, random_states(dealt(resolve_rules(4), 4, 4, random), random)):
        view, twin = (seat_view(s, s.turn) for s in (state, redeal(state, state.turn, random)))
        guesses = ismcts.guessed_states(view, Random(1))
        legal = sorted(map(ismcts.action_of, view.legal_bids or view.legal_cards))
        assert all(guess.legal_actions() == legal for guess in guesses)
        assert len({tuple(guess.history()) for guess in guesses}) > 1
        others = ismcts.guessed_states(twin, Random(1))
        assert [guess.history() for guess in guesses] == [other.history() for other in others]
