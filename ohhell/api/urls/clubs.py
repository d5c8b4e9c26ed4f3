"""Clubs, leagues and seasons."""

from django.urls import URLPattern, URLResolver, include, path

from ohhell.api import clubs, invitations, leagues, members, results, seasons

urlpatterns: list[URLPattern | URLResolver] = [
    path("clubs/", clubs.ClubsView.as_view()),
    path("clubs/join/", invitations.JoinClubView.as_view()),
    path("clubs/join/preview/", invitations.InvitationPreviewView.as_view()),
    path(
        "clubs/<any_uuid:id>/",
        include(
            [
                path("", clubs.ClubView.as_view()),
                path("leave/", clubs.LeaveClubView.as_view()),
                path("members/", members.MembersView.as_view()),
                path("members/<any_uuid:member_id>/", members.MemberView.as_view()),
                path("members/<any_uuid:member_id>/merge/", members.MergeView.as_view()),
                path("merges/", members.MergesView.as_view()),
                path("merges/<any_uuid:merge_id>/", members.UndoMergeView.as_view()),
                path("invitations/", invitations.InvitationsView.as_view()),
                path("invitations/<any_uuid:invitation_id>/", invitations.InvitationView.as_view()),
            ]
        ),
    ),
    path("leagues/", leagues.LeaguesView.as_view()),
    path("leagues/<any_uuid:id>/", leagues.LeagueView.as_view()),
    path("leagues/<any_uuid:id>/games/", results.GamesUnderWayView.as_view()),
    path("leagues/<any_uuid:id>/seasons/", seasons.SeasonsView.as_view()),
    path("leagues/<any_uuid:id>/ratings/", leagues.RatingsView.as_view()),
    path(
        "leagues/<any_uuid:id>/ratings/export/<str:file_type>/", leagues.RatingsExportView.as_view()
    ),
    path("leagues/<any_uuid:id>/members/<any_uuid:member_id>/", leagues.MemberView.as_view()),
    path(
        "seasons/<any_uuid:id>/",
        include(
            [
                path("", seasons.SeasonView.as_view()),
                path("close/", seasons.CloseSeasonView.as_view()),
                path("reopen/", seasons.ReopenSeasonView.as_view()),
                path("standings/", leagues.StandingsView.as_view()),
                path("standings/export/<str:file_type>/", leagues.StandingsExportView.as_view()),
                path("results/", results.ResultsView.as_view()),
                path("results/preview/", results.ResultPreviewView.as_view()),
                path("results/export/<str:file_type>/", leagues.ResultsExportView.as_view()),
            ]
        ),
    ),
    path("results/<any_uuid:game_id>/", results.ResultView.as_view()),
    path("results/<any_uuid:game_id>/void/", results.VoidView.as_view()),
    path("results/<any_uuid:game_id>/restore/", results.RestoreView.as_view()),
]
