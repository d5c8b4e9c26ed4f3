from games.leagues.models.changes import ResultChange
from games.leagues.models.disputes import Dispute, ResultNotice
from games.leagues.models.leagues import League, Season
from games.leagues.models.merges import Merge
from games.leagues.models.nights import Attendance, Night
from games.leagues.models.ratings import Rating, RatingChange, RatingChore, RatingLedger
from games.leagues.models.results import Result
from games.leagues.models.tournaments import SeasonTournament

__all__ = [
    "Attendance",
    "Dispute",
    "League",
    "Merge",
    "Night",
    "Rating",
    "RatingChange",
    "RatingChore",
    "RatingLedger",
    "Result",
    "ResultChange",
    "ResultNotice",
    "Season",
    "SeasonTournament",
]
