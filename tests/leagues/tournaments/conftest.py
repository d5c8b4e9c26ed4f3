import pytest

from games.leagues.models import League
from tests.leagues.tournaments.playing import close, score
from tests.support.tournaments import TestTournament


@pytest.fixture(autouse=True)
def members(club, ana, bart):
    League.objects.update(rules={"hand_sizes": [1]})
    club.member("Ana", ana), club.member("Bart", bart)


@pytest.fixture
def cup(club, members):
    """A tournament of one round in the club's season."""
    return TestTournament(club.organiser, rules={}, name="Cup", season=str(club.season.id))


@pytest.fixture
def played(cup, ana, bart):
    score(cup, ana, 11), score(cup, bart, -1)
    return cup


@pytest.fixture
def closed(club, played):
    close(played, club.organiser)
    return played
