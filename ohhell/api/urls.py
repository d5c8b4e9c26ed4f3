from django.urls import include, path, register_converter
from django.urls.converters import UUIDConverter

from ohhell.api import (
    accounts,
    clubs,
    docs,
    emails,
    events,
    games,
    imports,
    leagues,
    moves,
    paper_edits,
    paper_games,
    players,
    records,
    reviews,
    rules,
    seats,
    streams,
)

app_name = "api"


class AnyCaseUUID(UUIDConverter):
    """Some platforms write UUIDs in upper case."""

    regex = UUIDConverter.regex.replace("a-f", "a-fA-F")


register_converter(AnyCaseUUID, "any_uuid")

urlpatterns = [
    path("", docs.RootView.as_view()),
    path("schema/", docs.SchemaView.as_view(), name="schema"),
    path("docs/", docs.DocsView.as_view(), name="docs"),
    path("auth/register/", accounts.RegisterView.as_view()),
    path("auth/guest/", accounts.GuestView.as_view()),
    path("auth/upgrade/", accounts.UpgradeView.as_view()),
    path("auth/login/", accounts.LoginView.as_view()),
    path("auth/logout/", accounts.LogoutView.as_view()),
    path("auth/password/", accounts.PasswordView.as_view()),
    path("auth/password/forgot/", emails.ForgotPasswordView.as_view()),
    path("auth/password/reset/", emails.ResetPasswordView.as_view()),
    path("auth/confirm-email/", emails.ConfirmEmailView.as_view()),
    path("me/", accounts.MeView.as_view()),
    path("me/rules/", rules.RecentRulesView.as_view()),
    path("me/email/", emails.EmailView.as_view()),
    path("me/delete/", accounts.DeleteMeView.as_view()),
    path("me/stream/", streams.PlayerStreamView.as_view()),
    path("stream-tickets/", streams.StreamTicketsView.as_view()),
    path("rules/", rules.RulesView.as_view()),
    path("rules/preview/", rules.PreviewView.as_view()),
    path("lobby/", games.LobbyView.as_view()),
    path("games/", games.GamesView.as_view()),
    path("games/join/", seats.JoinByCodeView.as_view()),
    path("games/<any_uuid:id>/", games.GameDetailView.as_view(), name="game"),
    path("games/<any_uuid:id>/join/", seats.JoinView.as_view()),
    path("games/<any_uuid:id>/leave/", seats.LeaveView.as_view()),
    path("games/<any_uuid:id>/reclaim/", seats.ReclaimView.as_view()),
    path("games/<any_uuid:id>/rematch/", games.RematchView.as_view()),
    path("games/<any_uuid:id>/cancel/", seats.CancelView.as_view()),
    path("games/<any_uuid:id>/bots/<int:seat>/", seats.BotView.as_view()),
    path("games/<any_uuid:id>/moves/", moves.MovesView.as_view()),
    path("games/<any_uuid:id>/vote/", moves.VoteView.as_view()),
    path("games/<any_uuid:id>/events/", events.EventsView.as_view()),
    path("games/<any_uuid:id>/stream/", streams.GameStreamView.as_view()),
    path("games/<any_uuid:id>/scorecard/", records.ScorecardView.as_view()),
    path("games/<any_uuid:id>/record/", records.RecordView.as_view()),
    path("games/<any_uuid:id>/positions/<int:move_number>/", records.PositionView.as_view()),
    path("games/<any_uuid:id>/export/json/", records.ExportRecordView.as_view()),
    path("games/<any_uuid:id>/export/<str:file_type>/", records.ExportView.as_view()),
    path("games/<any_uuid:id>/review/", reviews.ReviewView.as_view()),
    path("me/export/", records.ExportAllView.as_view()),
    path("players/", players.RosterView.as_view()),
    path("players/<any_uuid:id>/statistics/", players.StatisticsView.as_view()),
    path("imports/", imports.ImportsView.as_view()),
    path("imports/<any_uuid:id>/", imports.ImportView.as_view(), name="import"),
    path("clubs/", clubs.ClubsView.as_view()),
    path("clubs/join/", clubs.JoinClubView.as_view()),
    path("clubs/<any_uuid:id>/members/", clubs.MembersView.as_view()),
    path("clubs/<any_uuid:id>/leave/", clubs.LeaveClubView.as_view()),
    path("me/tables/", clubs.MyTablesView.as_view()),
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
    path("paper-games/", paper_games.PaperGamesView.as_view()),
    path("paper-games/join/", paper_games.JoinView.as_view()),
    path(
        "paper-games/<any_uuid:id>/",
        include(
            [
                path("", paper_edits.DetailsView.as_view()),
                path("rounds/<int:number>/", paper_edits.RoundView.as_view()),
                path("seats/", paper_edits.SeatsView.as_view()),
                path("seats/<int:seat>/", paper_edits.SeatView.as_view()),
                path("adjustments/", paper_edits.AdjustmentsView.as_view()),
                path("adjustments/<int:index>/remove/", paper_edits.RemoveAdjustmentView.as_view()),
                path("finish/", paper_edits.FinishView.as_view()),
                path("go-on/", paper_edits.GoOnView.as_view()),
                path("cancel/", paper_edits.CancelView.as_view()),
                path("undo/", paper_edits.UndoView.as_view()),
                path("sharing/", paper_games.SharingView.as_view()),
                path("history/", paper_games.HistoryView.as_view()),
            ]
        ),
    ),
]
