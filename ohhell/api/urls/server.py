"""For whoever runs the server."""

from django.urls import URLPattern, URLResolver, path

from ohhell.api import server

urlpatterns: list[URLPattern | URLResolver] = [
    path("server/status/", server.StatusView.as_view()),
    path("server/test-mail/", server.TestMailView.as_view()),
    path("server/backups/", server.BackupsView.as_view()),
]
