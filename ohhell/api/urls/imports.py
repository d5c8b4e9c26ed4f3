"""Files of games."""

from django.urls import URLPattern, URLResolver, path

from ohhell.api import imports

urlpatterns: list[URLPattern | URLResolver] = [
    path("imports/", imports.ImportsView.as_view()),
    path("imports/<any_uuid:id>/", imports.ImportView.as_view(), name="import"),
]
