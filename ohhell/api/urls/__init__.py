from django.urls import include, path, register_converter
from django.urls.converters import UUIDConverter

from ohhell.api import docs

app_name = "api"


class AnyCaseUUID(UUIDConverter):
    """Some platforms write UUIDs in upper case."""

    regex = UUIDConverter.regex.replace("a-f", "a-fA-F")


register_converter(AnyCaseUUID, "any_uuid")

urlpatterns = [
    path("", docs.RootView.as_view()),
    path("schema/", docs.SchemaView.as_view(), name="schema"),
    path("docs/", docs.DocsView.as_view(), name="docs"),
    path("", include("ohhell.api.urls.accounts")),
    path("", include("ohhell.api.urls.personal_data")),
    path("", include("ohhell.api.urls.push")),
    path("", include("ohhell.api.urls.games")),
    path("", include("ohhell.api.urls.friends")),
    path("", include("ohhell.api.urls.chat")),
    path("", include("ohhell.api.urls.tournaments")),
    path("", include("ohhell.api.urls.paper")),
    path("", include("ohhell.api.urls.imports")),
    path("", include("ohhell.api.urls.clubs")),
    path("", include("ohhell.api.urls.nights")),
    path("", include("ohhell.api.urls.disputes")),
    path("", include("ohhell.api.urls.server")),
]
