"""Telling members of their results, and their objections."""

from django.urls import URLPattern, URLResolver, path

from ohhell.api import disputes

urlpatterns: list[URLPattern | URLResolver] = [
    path("me/results/", disputes.MyResultsView.as_view()),
    path("me/results/seen/", disputes.SeenView.as_view()),
    path("results/<any_uuid:game_id>/dispute/", disputes.DisputeView.as_view()),
    path("clubs/<any_uuid:id>/disputes/", disputes.ClubDisputesView.as_view()),
    path("disputes/<any_uuid:id>/answer/", disputes.AnswerView.as_view()),
]
