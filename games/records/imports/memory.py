"""What a league, a person or the server remembers from one import for the next."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Any, NamedTuple, TypedDict, TypeVar
from uuid import UUID

from django.db.models import QuerySet

from games.models import Import, RememberedName, RememberedReading
from games.models.imports import Remembered
from games.records.imports.cast import MatchedBy
from games.records.imports.json_values import Malformed
from games.records.imports.outcome import Outcome
from games.records.imports.text import storable
from games.records.sheets.layout import Layout
from games.records.sheets.layout_json import describe_layout, parse_layout
from games.records.sheets.layout_report import Source
from players.folding import fold
from players.models import Player
from players.roster import Entry, Roster
from players.steps import delete_in_steps

SPREADSHEETS = 5
"""How many are remembered."""
_ROWS_KEPT = 50
"""Older readings are kept only so that an undo has something to go back to."""
OPTIONS = ("date_order", "encoding", "scores", "accept_impossible", "rules", "scoring")
Row = TypeVar("Row", bound=Remembered)


class Match(NamedTuple):
    entry: Entry
    overrules: bool


class RememberedNameJSON(TypedDict):
    name: Annotated[str, "As a file wrote it."]
    player: Annotated[str, "Who that is."]


class ImportMemoryJSON(TypedDict):
    names: Annotated[list[RememberedNameJSON], "Those that are not the person's own name."]
    layouts: Annotated[int, "How many are remembered."]
    options: Annotated[dict[str, Any], "Answers for a file that leaves them open."]


@dataclass(frozen=True)
class Memory:
    """A league's, or else a player's. With neither, it is the server's own."""

    owner: Player | None = None
    league_id: UUID | None = None

    def rows(self, model: type[Row]) -> QuerySet[Row]:
        return model._default_manager.filter(owner=self.owner, league_id=self.league_id)

    def readings(self) -> list[RememberedReading]:
        """The latest of each spreadsheet, newest first."""
        latest: dict[UUID, RememberedReading] = {}
        for reading in self.rows(RememberedReading).order_by("-id"):
            latest.setdefault(reading.source, reading)
        return list(latest.values())

    def layouts(self) -> list[Layout]:
        layouts = []
        for reading in self.readings():
            with suppress(Malformed):
                layouts += [parse_layout(reading.layout)] if reading.layout else []
        return list(dict.fromkeys(layouts))[:SPREADSHEETS]

    def matches(self, roster: Roster) -> dict[str, Match]:
        """By folded name."""
        return {fold(written): match for written, match in self._matches(roster)}

    def _matches(self, roster: Roster) -> list[tuple[str, Match]]:
        # A claimed name is remembered as it was written down, so that it follows the claim.
        entries = {entry.player.id: entry for entry in reversed(roster.entries)}
        entries |= {entry.written_id: entry for entry in roster.entries if entry.written_id}
        names = self.rows(RememberedName).order_by("id")
        return [
            (written, Match(entry, overrules))
            for written, overrules, player, member in names.values_list(
                "written", "overrules", "player", "member__player"
            )
            if (entry := entries.get(player or member))
        ]

    def describe(self, roster: Roster) -> ImportMemoryJSON:
        latest = {fold(written): (written, match.entry) for written, match in self._matches(roster)}
        readings = reversed(self.readings())
        return {
            "names": [
                {"name": written, "player": entry.name}
                for key, (written, entry) in sorted(latest.items())
                if key != fold(entry.name)
            ],
            "layouts": len(self.layouts()),
            "options": {name: value for each in readings for name, value in each.options.items()},
        }

    def forget(self, name: str | None = None) -> None:
        """One name, or everything."""
        names = self.rows(RememberedName)
        if name is None:
            self.rows(RememberedReading).delete()
        else:
            rows = names.values_list("id", "written")
            names = names.filter(id__in=[id for id, written in rows if fold(written) == fold(name)])
        delete_in_steps(names)

    def names_to_learn(
        self, outcome: Outcome, roster: Roster, members: Mapping[UUID, UUID]
    ) -> Iterator[RememberedName]:
        """Also the names that are a person's own, because people get renamed and merged.

        `members` has the id of each player's membership.
        """
        cast, known = outcome.cast, self.matches(roster)
        written = {cast.folded[name] for game in outcome.outlines for name in game.names_of_people}
        for key in sorted(written):
            person, was = cast.people[key], known.get(key)
            entry = roster.entry(person.name)
            if person.player_id and (entry is None or entry.player.id != person.player_id):
                entry = roster.entry(person.name, person.player_id)
            by_name = roster.find(cast.spellings[key])
            if entry is None or (was and cast.matched_by.get(key) in (None, MatchedBy.REMEMBERED)):
                continue
            match = Match(entry, by_name not in (None, entry.player))
            if match != was:
                row = RememberedName(written=cast.spellings[key], overrules=match.overrules)
                row.owner, row.league_id = self.owner, self.league_id
                row.member_id = members.get(entry.player.id)
                row.player_id = None if roster.club else entry.written_id or entry.player.id
                yield row

    def learn_reading(
        self, outcome: Outcome, source: UUID, job: Import | None, *, was_previewed: bool
    ) -> None:
        """A layout that was only proposed, and that nobody has seen, is not worth remembering."""
        readings, report = self.readings(), outcome.reading.layout
        earlier = next((each for each in readings if each.source == source), None)
        layout = earlier and earlier.layout
        if report and report.layout and (was_previewed or report.source != Source.PROPOSED):
            layout = storable(describe_layout(report.layout))
        options = (earlier.options if earlier else {}) | outcome.answers
        is_latest = earlier is not None and earlier is readings[0]
        if not (layout or options) or (
            is_latest and (readings[0].layout, readings[0].options) == (layout, options)
        ):
            return
        RememberedReading.objects.create(
            owner=self.owner,
            league_id=self.league_id,
            job=job,
            source=source,
            layout=layout,
            options=storable(options),
        )
        kept = [each.id for each in readings[: SPREADSHEETS * 2]]
        rows = self.rows(RememberedReading).order_by("-id")
        old = list(rows.values_list("id", flat=True)[_ROWS_KEPT:])
        rows.filter(id__in=old).exclude(id__in=kept).delete()
