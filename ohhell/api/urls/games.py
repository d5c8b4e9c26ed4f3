"""Online games, and reading any game."""

from django.urls import URLPattern, URLResolver, path

from ohhell.api import accuracy, events, games, moves, records, reviews, rules, seats, streams

urlpatterns: list[URLPattern | URLResolver] = [
    path("me/rules/", rules.RecentRulesView.as_view()),
    path("stream/", streams.CombinedStreamView.as_view()),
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
    path("games/<any_uuid:id>/accuracy/", accuracy.AccuracyView.as_view()),
    path("me/reviews/", accuracy.EarlierReviewsView.as_view()),
    path("me/export/", records.ExportAllView.as_view()),
]
