from games.models import Entry
from tests.support.tournaments import TestTournament


def by_link(creator):
    return TestTournament(creator, rules={"hand_sizes": [1]}, name="Friday")


def score(tournament, person, total):
    """Play a table through, and then set its total, since the deals are random."""
    tournament.play(person)
    Entry.objects.filter(tournament=tournament.id, player=person.player).update(total=total)


def close(tournament, by):
    described = by.post(f"{tournament.path}close/").ok()
    assert described["status"] == "closed"
    return described


def count(club, tournament, by=None):
    body = {"tournament_id": tournament.id, "code": tournament.code}
    return (by or club.organiser).post(f"seasons/{club.season.id}/tournaments/", body)


def totals(club):
    return {row["name"]: row["total_score"] for row in club.standings()}


def results(club, reader=None):
    return (reader or club.organiser).get(f"seasons/{club.season.id}/results/").ok()["results"]
