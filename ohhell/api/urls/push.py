"""Push messages."""

from django.urls import URLPattern, URLResolver, path

from ohhell.api import push

urlpatterns: list[URLPattern | URLResolver] = [
    path("me/devices/", push.DevicesView.as_view()),
    path("me/devices/<any_uuid:id>/", push.DeviceView.as_view()),
    path("me/push/", push.PushSettingsView.as_view()),
    path("me/push/test/", push.PushTestView.as_view()),
]
