"""Files of games."""

from django.urls import URLPattern, URLResolver, path

from ohhell.api import imports

urlpatterns: list[URLPattern | URLResolver] = [
    path("imports/", imports.ImportsView.as_view()),
    path("imports/memory/", imports.MemoryView.as_view()),
    path("imports/<any_uuid:id>/", imports.ImportView.as_view(), name="import"),
    path("imports/<any_uuid:id>/preview/", imports.PreviewView.as_view()),
    path("imports/<any_uuid:id>/confirm/", imports.ConfirmView.as_view()),
    path("imports/<any_uuid:id>/undo/", imports.UndoView.as_view()),
]
