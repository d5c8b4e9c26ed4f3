"""Duplicate tournaments."""

from django.urls import URLPattern, URLResolver, path

from ohhell.api import season_tournaments, tournaments

urlpatterns: list[URLPattern | URLResolver] = [
    path("tournaments/", tournaments.TournamentsView.as_view()),
    path("tournaments/daily/", tournaments.DailyTournamentView.as_view()),
    path("tournaments/find/", tournaments.FindTournamentView.as_view()),
    path("tournaments/<any_uuid:id>/", tournaments.TournamentView.as_view(), name="tournament"),
    path("tournaments/<any_uuid:id>/enter/", tournaments.EnterView.as_view()),
    path("tournaments/<any_uuid:id>/close/", tournaments.CloseView.as_view()),
    path("tournaments/<any_uuid:id>/standings/", tournaments.TournamentStandingsView.as_view()),
    path("tournaments/<any_uuid:id>/comparison/", tournaments.ComparisonView.as_view()),
    path("tournaments/<any_uuid:id>/season/", season_tournaments.TournamentSeasonView.as_view()),
    path("tournaments/<any_uuid:id>/void/", season_tournaments.VoidTournamentView.as_view()),
    path("tournaments/<any_uuid:id>/restore/", season_tournaments.RestoreTournamentView.as_view()),
    path("seasons/<any_uuid:id>/tournaments/", season_tournaments.SeasonTournamentsView.as_view()),
]
