"""Messages at a table, muting and reports."""

from django.urls import URLPattern, URLResolver, path

from ohhell.api import chat

urlpatterns: list[URLPattern | URLResolver] = [
    path("games/<any_uuid:id>/chat/", chat.ChatView.as_view()),
    path("games/<any_uuid:id>/messages/", chat.MessagesView.as_view()),
    path("me/messages/unread/", chat.UnreadView.as_view()),
    path("me/mutes/", chat.MutesView.as_view()),
    path("me/mutes/<any_uuid:player_id>/", chat.MuteView.as_view()),
    path("reports/", chat.ReportsView.as_view()),
]
