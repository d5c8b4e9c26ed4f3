"""Club nights."""

from django.urls import URLPattern, URLResolver, path

from ohhell.api import nights

urlpatterns: list[URLPattern | URLResolver] = [
    path("me/tables/", nights.MyTablesView.as_view()),
]
