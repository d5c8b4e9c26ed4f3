"""All that is held about the caller."""

from django.urls import URLPattern, URLResolver, path

from ohhell.api import personal_data

urlpatterns: list[URLPattern | URLResolver] = [
    path("me/delete/", personal_data.DeleteMeView.as_view()),
    path("me/export/everything/", personal_data.ExportEverythingView.as_view()),
]
