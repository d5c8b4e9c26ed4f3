"""Holding a file's games in a temporary file, because an export's cards would fill the memory."""

import pickle
import weakref
import zlib
from collections.abc import Sequence
from tempfile import SpooledTemporaryFile
from typing import Any

from games.records.reading import ReadGame

IN_MEMORY_BYTES = 4 * 2**20


class SpooledGames(Sequence[ReadGame]):
    """Each look-up gives a new copy of the game."""

    def __init__(self) -> None:
        self._file = SpooledTemporaryFile(IN_MEMORY_BYTES)  # noqa: SIM115
        weakref.finalize(self, self._file.close)
        self._ends = [0]

    def append(self, game: ReadGame) -> None:
        self._file.seek(self._ends[-1])
        self._file.write(zlib.compress(pickle.dumps(game), 1))
        self._ends.append(self._file.tell())

    def __len__(self) -> int:
        return len(self._ends) - 1

    def __getitem__(self, index: Any) -> Any:
        at = range(len(self))[index]
        if isinstance(at, range):
            return [self[each] for each in at]
        self._file.seek(self._ends[at])
        return pickle.loads(zlib.decompress(self._file.read(self._ends[at + 1] - self._ends[at])))
