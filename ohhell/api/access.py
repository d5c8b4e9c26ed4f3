"""Bases for routes that need no token, or answer with something other than JSON."""

from typing import Any

from django.utils.translation import gettext_lazy as _
from rest_framework.exceptions import NotAuthenticated
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.refusals import Missing


class OpenView(APIView):
    """Needs no token, and ignores a stale one."""

    authentication_classes = []
    permission_classes = [AllowAny]

    def get_authenticate_header(self, request: Request) -> str:
        return "Bearer"


class SpectatorView(APIView):
    """Anonymous callers may read a public game."""

    permission_classes = [AllowAny]
    log_in_message = _("No public game has that id. Log in to see a private one.")

    def handle_exception(self, exc: Exception) -> Response:
        # A token may be all that is missing. A game that does not exist gets the same answer.
        if isinstance(exc, Missing) and not self.request.user.is_authenticated:
            exc = NotAuthenticated(self.log_in_message)
        return super().handle_exception(exc)


class RefusesInJSON(APIView):
    # Base for routes that answer with a stream or a file. DRF would refuse their Accept header,
    # because its only renderer is JSON, which these routes still use for errors.

    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        return super().perform_content_negotiation(request, force=True)
