from django.urls import path
from django.views.generic import RedirectView
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView

from ohhell.api import accounts, events, games, moves, records, rules, seats

app_name = "api"

urlpatterns = [
    path("", RedirectView.as_view(pattern_name="api:docs")),
    path("schema/", SpectacularAPIView.as_view(), name="schema"),
    path("docs/", SpectacularSwaggerSplitView.as_view(url_name="api:schema"), name="docs"),
    path("auth/register/", accounts.RegisterView.as_view()),
    path("auth/login/", accounts.LoginView.as_view()),
    path("auth/logout/", accounts.LogoutView.as_view()),
    path("auth/password/", accounts.PasswordView.as_view()),
    path("me/", accounts.MeView.as_view()),
    path("rules/", rules.RulesView.as_view()),
    path("lobby/", games.LobbyView.as_view()),
    path("games/", games.GamesView.as_view()),
    path("games/join/", seats.JoinByCodeView.as_view()),
    path("games/<uuid:id>/", games.GameDetailView.as_view(), name="game"),
    path("games/<uuid:id>/join/", seats.JoinView.as_view()),
    path("games/<uuid:id>/leave/", seats.LeaveView.as_view()),
    path("games/<uuid:id>/cancel/", seats.CancelView.as_view()),
    path("games/<uuid:id>/bots/<int:seat>/", seats.BotView.as_view()),
    path("games/<uuid:id>/moves/", moves.MovesView.as_view()),
    path("games/<uuid:id>/events/", events.EventsView.as_view()),
    path("games/<uuid:id>/scorecard/", records.ScorecardView.as_view()),
    path("games/<uuid:id>/record/", records.RecordView.as_view()),
]
