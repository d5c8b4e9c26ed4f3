"""Slow games with friends: invitations, blocks, and shorter waits."""

from django.urls import URLPattern, URLResolver, path

from ohhell.api import people, waits

urlpatterns: list[URLPattern | URLResolver] = [
    path("me/contacts/", people.ContactsView.as_view()),
    path("me/invitations/", people.MyInvitationsView.as_view()),
    path("me/invitations/<any_uuid:game_id>/", people.MyInvitationView.as_view()),
    path("me/blocks/", people.BlocksView.as_view()),
    path("me/blocks/<any_uuid:player_id>/", people.BlockView.as_view()),
    path("me/away/", waits.AwayView.as_view()),
    path("games/<any_uuid:id>/invitations/", people.InviteesView.as_view()),
    path("games/<any_uuid:id>/invitations/<any_uuid:player_id>/", people.InviteeView.as_view()),
    path("games/<any_uuid:id>/next-card/", waits.NextCardView.as_view()),
    path("games/<any_uuid:id>/clock/", waits.ClockView.as_view()),
    path("games/<any_uuid:id>/seen/", waits.SeenView.as_view()),
]
