"""The login that a browser keeps in its cookie."""

from typing import Annotated, TypedDict

from django.conf import settings
from django.middleware.csrf import get_token
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from ohhell import sessions
from ohhell.admin_site import may_use_admin
from ohhell.api.access import OpenView
from ohhell.api.accounts import ProfileJSON, describe_profile
from ohhell.api.authentication import BearerAuthentication
from ohhell.api.inputs import Input
from ohhell.guards import limits
from players.accounts import player_of
from players.work import Work, does


class SessionJSON(TypedDict):
    player: Annotated[ProfileJSON | None, "Null if the browser is not logged in."]
    admin: Annotated[bool, "Whether `/admin/` is open to them."]
    open_clubs: Annotated[bool, "Whether any account may start a club on this server."]


class SessionView(OpenView):
    @extend_schema(operation_id="get_session", responses=SessionJSON)
    def get(self, request: Request) -> Response:
        """Whose session cookie this is. It also sets the `csrftoken` cookie."""
        return _describe_session(request)


@does(Work.REPORT)
class AdoptTokenView(APIView):
    # No CSRF check: another origin cannot send both an Authorization header and cookies.
    authentication_classes = [BearerAuthentication]
    rate_limits = [limits.LOGINS]

    @extend_schema(operation_id="move_token_to_session", request=None, responses=SessionJSON)
    def post(self, request: Request) -> Response:
        """Log the browser in with this request's token, which a page can then forget.

        If the browser is logged in already, an account wins over a guest and gets their games.
        Otherwise the cookie wins, and the token is revoked.
        """
        Input.from_body(request)
        sessions.adopt_token(request._request, request.auth)
        return _describe_session(request)


def _describe_session(request: Request) -> Response:
    get_token(request._request)
    user = sessions.user_in(request._request)
    session: SessionJSON = {
        "player": describe_profile(user, player_of(user)) if user else None,
        "admin": user is not None and may_use_admin(user),
        "open_clubs": settings.OPEN_CLUBS,
    }
    return Response(session, headers={"Cache-Control": "no-store"})
