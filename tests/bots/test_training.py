from io import StringIO
from statistics import fmean

import numpy as np
import pytest
from django.core.management import CommandError, call_command

from games.bots import expert_training
from games.bots.network import EXPERT_WEIGHTS_FILE, WEIGHTS_FILE
from games.bots.training import Training

pytestmark = pytest.mark.standalone


def train(output, *options):
    call_command("train_bots", "--output", output, *options, stdout=StringIO(), stderr=StringIO())
    return np.load(output)


def test_a_seed_fixes_the_weights(tmp_path):
    first, again, other = (train(tmp_path / "w", "--steps=2", f"--seed={n}") for n in (1, 1, 2))
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)
    assert first.shape == np.load(WEIGHTS_FILE).shape


def test_self_play_learns_to_make_bids():
    made = list(Training(seed=1).run(40))
    assert made[0] < 0.3
    assert fmean(made[-5:]) > 0.45


@pytest.mark.slow
def test_a_seed_fixes_the_experts_weights(tmp_path, monkeypatch):
    monkeypatch.setattr(expert_training, "TABLES", 50)
    first, again, other = (
        train(tmp_path / "w", "--level=expert", "--steps=2", f"--seed={n}") for n in (1, 1, 2)
    )
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)
    assert first.shape == np.load(EXPERT_WEIGHTS_FILE).shape


@pytest.mark.slow
def test_practice_teaches_a_random_network_to_trail_by_less(monkeypatch):
    monkeypatch.setattr(expert_training, "TABLES", 200)
    monkeypatch.setattr(expert_training, "ROUNDS", {"belgian": 200})
    monkeypatch.setattr(expert_training, "LEARNING_RATE", 0.01)
    training = expert_training.ExpertTraining(seed=1)
    training.weights[:] = training.generator.normal(0, 0.05, training.weights.shape)
    leads = list(training.run(60))
    assert fmean(leads[-10:]) > fmean(leads[:5]) + 0.5


@pytest.mark.parametrize("option", ["--steps=0", "--seed=-1", "--output=/no/such/place"])
def test_a_bad_option_is_refused_before_the_training(option, tmp_path):
    with pytest.raises(CommandError, match=option.split("=")[0]):
        train(tmp_path / "w", option)
