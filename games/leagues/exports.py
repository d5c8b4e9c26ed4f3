"""Standings, results and ratings as spreadsheets.

Headings and values are not translated, because imports and people's own formulas read them.
"""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.text import slugify

from games.leagues.league_view import MemberNameJSON
from games.leagues.maths.standings import TIE_BREAKS
from games.leagues.models import League, Season
from games.leagues.played import LATEST_FIRST
from games.leagues.reports import describe_results, league_ratings, season_standings
from games.records.sheets.output import Value, csv_bytes, list_xlsx

FILE_TYPES = ("csv", "xlsx")


class Export(NamedTuple):
    title: str
    subject: str
    rows: list[list[Value]]

    @property
    def name(self) -> str:
        return slugify(f"{self.subject} {self.title}", allow_unicode=True)

    def content(self, file_type: str) -> bytes:
        return csv_bytes(self.rows) if file_type == "csv" else list_xlsx(self.title, self.rows)


def export_standings(season: Season) -> Export:
    rows: list[list[Value]] = [
        ["Rank", "Player", "Points", "Games", "Counted", "Wins", "Total score", "Tie-break"]
    ]
    standings = season_standings(season)
    rows += [
        [
            *(row["rank"], row["name"], _rounded(row["points"], 2)),
            *(row["games"], row["counted"], row["wins"], row["total_score"]),
            row["decided_by"] and TIE_BREAKS[row["decided_by"]].label,
        ]
        for row in standings
    ]
    return Export("Standings", f"{season.league} {season}", _with_bot_column(rows, standings))


def export_results(season: Season) -> Export:
    """The counted games in order of play, a row for each player, as `import_games` reads them."""
    latest_first = season.results.counted().select_related("game").order_by(*LATEST_FIRST)
    games = describe_results(season, list(latest_first)[::-1])
    rows: list[list[Value]] = [
        [
            *("Game", "Date", "Time", "Player", "Total"),
            *("Place", "League points", "Rating change", "Absent"),
        ]
    ]
    rows += [
        [
            *(number, game["played_on"], game["start_time"], player["name"], player["total"]),
            *(player["place"], _rounded(player["points"], 2), _rounded(player["rating_change"], 1)),
            "yes" if player["absent"] else None,
        ]
        for number, game in enumerate(games, 1)
        for player in game["players"]
    ]
    return Export("Results", f"{season.league} {season}", rows)


def export_ratings(league: League) -> Export:
    rows: list[list[Value]] = [["Rank", "Player", "Rating", "Deviation", "Games", "Provisional"]]
    ratings = league_ratings(league)["ratings"]
    rows += [
        [
            *(row["rank"], row["name"], round(row["rating"]), round(row["deviation"])),
            *(row["games"], "yes" if row["provisional"] else "no"),
        ]
        for row in ratings
    ]
    return Export("Ratings", league.name, _with_bot_column(rows, ratings))


SEASON_EXPORTS = {"standings": export_standings, "results": export_results}


def _with_bot_column(
    rows: list[list[Value]], members: Sequence[MemberNameJSON]
) -> list[list[Value]]:
    """Only where there is a bot account, so that other clubs' files keep their columns."""
    marks = ["yes" if member["bot_account"] else None for member in members]
    if not any(marks):
        return rows
    return [[*row, mark] for row, mark in zip(rows, ["Bot account", *marks], strict=True)]


def _rounded(number: float | None, digits: int) -> Value:
    if number is None:
        return None
    rounded = round(number, digits)
    return int(rounded) if rounded.is_integer() else rounded
