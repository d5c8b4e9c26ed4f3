"""The routes that describe the API."""

from django.http import HttpResponse
from django.shortcuts import redirect
from drf_spectacular.utils import extend_schema
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from ohhell.api.access import OpenView
from players.work import Work, does


class RootView(OpenView):
    @extend_schema(exclude=True)
    def get(self, request: Request) -> HttpResponse:
        return redirect("api:docs")


class JSONErrors(APIView):
    """Refuses in JSON like the rest of the API, whatever it renders otherwise."""

    def handle_exception(self, exc: Exception) -> Response:
        self.request.accepted_renderer = JSONRenderer()
        self.request.accepted_media_type = "application/json"
        return super().handle_exception(exc)


@does(Work.REPORT)
class SchemaView(JSONErrors, SpectacularAPIView):
    pass


class DocsView(JSONErrors, SpectacularSwaggerSplitView):
    url_name = "api:schema"
    http_method_names = ["get", "head"]
