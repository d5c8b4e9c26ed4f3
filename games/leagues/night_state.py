"""What a night is at one moment, so that a request made before a change can notice it."""

import hashlib
import json
from dataclasses import asdict, dataclass, field
from typing import Self

from games.codes import Code
from games.leagues.models import Night
from games.refusals import Conflict
from games.sentences import Sentence


@dataclass(frozen=True)
class NightState:
    """Plain JSON values, so that a form can carry it."""

    held_on: str
    seats: list[tuple[str, int]]
    """Each member's id and table, by table and then clockwise."""
    games: list[tuple[str, int | None]] = field(default_factory=list)
    """The id and table of each game that is not voided."""

    @classmethod
    def of(cls, night: Night) -> Self:
        """Takes no query if the night's attendances and results are prefetched."""
        return cls(
            str(night.held_on),
            [(str(row.member_id), row.table) for row in night.attendances.all()],
            sorted((str(row.game_id), row.table) for row in night.results.all() if not row.voided),
        )

    @property
    def version(self) -> str:
        return hashlib.sha256(json.dumps(asdict(self)).encode()).hexdigest()[:16]

    def members_at(self, table: int) -> list[str]:
        return [member for member, at in self.seats if at == table]


def is_stale(night: Night, version: str | None) -> bool:
    return version is not None and version != NightState.of(night).version


def require_version(night: Night, version: str | None) -> None:
    if is_stale(night, version):
        message = Sentence("Someone else has changed this night meanwhile. Look at it again.")
        raise Conflict(Code.STALE_NIGHT, message)
