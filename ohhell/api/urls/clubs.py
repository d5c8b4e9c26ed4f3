"""Clubs, leagues and seasons."""

from django.urls import URLPattern, URLResolver, include, path

from ohhell.api import clubs, leagues

urlpatterns: list[URLPattern | URLResolver] = [
    path("clubs/", clubs.ClubsView.as_view()),
    path("clubs/join/", clubs.JoinClubView.as_view()),
    path("clubs/<any_uuid:id>/members/", clubs.MembersView.as_view()),
    path("clubs/<any_uuid:id>/leave/", clubs.LeaveClubView.as_view()),
    path("leagues/", leagues.LeaguesView.as_view()),
    path("leagues/<any_uuid:id>/", leagues.LeagueView.as_view()),
    path("leagues/<any_uuid:id>/ratings/", leagues.RatingsView.as_view()),
    path(
        "leagues/<any_uuid:id>/ratings/export/<str:file_type>/", leagues.RatingsExportView.as_view()
    ),
    path("leagues/<any_uuid:id>/members/<any_uuid:member_id>/", leagues.MemberView.as_view()),
    path(
        "seasons/<any_uuid:id>/",
        include(
            [
                path("standings/", leagues.StandingsView.as_view()),
                path("standings/export/<str:file_type>/", leagues.StandingsExportView.as_view()),
                path("results/", leagues.ResultsView.as_view()),
                path("results/export/<str:file_type>/", leagues.ResultsExportView.as_view()),
            ]
        ),
    ),
]
