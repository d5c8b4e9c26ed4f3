"""Paper games, and the players on them."""

from django.urls import URLPattern, URLResolver, include, path

from ohhell.api import identity, paper_edits, paper_games, paper_queue, players

urlpatterns: list[URLPattern | URLResolver] = [
    path("players/", players.RosterView.as_view()),
    path("players/<any_uuid:id>/statistics/", players.StatisticsView.as_view()),
    path("written-names/", identity.WrittenNamesView.as_view()),
    path("written-names/<any_uuid:id>/", identity.WrittenNameView.as_view()),
    path("written-names/<any_uuid:id>/answer/", identity.AnswerView.as_view()),
    path(
        "written-names/<any_uuid:id>/claims/<any_uuid:player_id>/", identity.VerdictView.as_view()
    ),
    path("paper-games/", paper_games.PaperGamesView.as_view()),
    path("paper-games/join/", paper_games.JoinView.as_view()),
    path("paper-games/plans/", paper_queue.PlansView.as_view()),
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
                path("scorers/", paper_games.ScorersView.as_view()),
                path("scorers/<any_uuid:player_id>/", paper_games.ScorerView.as_view()),
                path("new-code/", paper_games.NewCodeView.as_view()),
                path("sheet/", paper_queue.SheetView.as_view()),
                path("plan/", paper_queue.SheetPlanView.as_view()),
                path("changes/", paper_queue.ChangesView.as_view()),
                path("context/", paper_games.ContextView.as_view()),
                path("history/", paper_games.HistoryView.as_view()),
            ]
        ),
    ),
]
