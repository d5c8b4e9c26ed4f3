"""The routes that describe the API."""

from typing import Any

from django.conf import settings
from django.http import HttpResponse
from django.shortcuts import redirect
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.utils import extend_schema
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.local_forms import in_english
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


class _InEnglish(SchemaGenerator):
    def get_schema(self, *args: Any, **kwargs: Any) -> Any:
        with in_english():
            return super().get_schema(*args, **kwargs)


@does(Work.REPORT)
class SchemaView(JSONErrors, SpectacularAPIView):
    generator_class = _InEnglish

    def finalize_response(self, *args: Any, **kwargs: Any) -> Response:
        response = super().finalize_response(*args, **kwargs)
        response["Content-Language"] = settings.LANGUAGE_CODE
        return response


class DocsView(JSONErrors, SpectacularSwaggerSplitView):
    url_name = "api:schema"
    template_name = "ohhell/api_docs.html"
    http_method_names = ["get", "head"]
