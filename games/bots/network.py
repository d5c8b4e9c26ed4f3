"""The files with the learned weights."""

from functools import cache
from pathlib import Path

import numpy as np

from games.bots.kernels.features import ROWS
from games.bots.kernels.lanes import WIDTH
from games.bots.kernels.state import Array

WEIGHTS_FILE = Path(__file__).with_name("weights.npy")
EXPERT_WEIGHTS_FILE = Path(__file__).with_name("expert_weights.npy")
CACHE_LINE = 64


def blank_weights(rows: int = ROWS) -> Array:
    """A zeroed weight matrix, aligned so that no vector load straddles two cache lines."""
    size = rows * WIDTH
    memory = np.zeros(size + CACHE_LINE, np.float32)
    start = -memory.ctypes.data % CACHE_LINE // memory.itemsize
    return memory[start : start + size].reshape(rows, WIDTH)


@cache
def learned_weights(path: Path = WEIGHTS_FILE) -> Array:
    stored = np.load(path)
    weights = blank_weights(len(stored))
    weights[:] = stored
    return weights


def save_weights(weights: Array, path: Path) -> None:
    with path.open("wb") as file:
        np.save(file, weights.astype(np.float16))
