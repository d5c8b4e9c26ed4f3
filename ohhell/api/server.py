"""The server's status, a test mail and a backup, for superusers."""

from typing import Annotated, Any, TypedDict

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import BasePermission
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.shapes import known
from ohhell.api.inputs import Input
from ohhell.api.throttling import MAILS
from ohhell.guards import limits
from ohhell.status.parts import State
from ohhell.status.report import PART_NAMES, back_up_now, check_parts, try_mail
from players.work import Work, does


class ServerPartJSON(TypedDict):
    name: Annotated[str, known(PART_NAMES)]
    title: str
    state: Annotated[str, known(State)]
    summary: Annotated[str, "For people. Commands and paths stand between backticks."]
    advice: Annotated[str, "What to do, in the same form. It may be empty."]


class ServerStatusJSON(TypedDict):
    well: Annotated[bool, "No part's state is `problem`."]
    parts: list[ServerPartJSON]


class BackupJSON(TypedDict):
    path: Annotated[str, "On the server."]
    bytes: int


class TestMail(Input):
    email = serializers.EmailField(max_length=254)


class IsSuperuser(BasePermission):
    def has_permission(self, request: Request, view: Any) -> bool:
        return bool(request.user.is_superuser)


@does(Work.REPORT)
class StatusView(APIView):
    permission_classes = [IsSuperuser]

    @extend_schema(operation_id="get_server_status", responses=ServerStatusJSON)
    def get(self, request: Request) -> Response:
        """Whether workers, mail, push messages and backups are well. For superusers."""
        parts: list[ServerPartJSON] = [
            {
                "name": part.name,
                "title": part.title,
                "state": part.state.value,
                "summary": part.summary,
                "advice": part.advice,
            }
            for part in check_parts()
        ]
        well = all(part["state"] != State.PROBLEM for part in parts)
        return Response(ServerStatusJSON(well=well, parts=parts))


@does(Work.FILE)
class TestMailView(APIView):
    permission_classes = [IsSuperuser]
    rate_limits = [MAILS]

    @extend_schema(operation_id="send_test_mail", request=TestMail, responses={204: None})
    def post(self, request: Request) -> Response:
        """Send a mail at once, and wait for the mail server. For superusers.

        400 `invalid`, whose sentence says why the mail was not accepted.
        """
        try_mail(TestMail.from_body(request)["email"])
        return Response(status=204)


@does(Work.FILE)
class BackupsView(APIView):
    permission_classes = [IsSuperuser]
    rate_limits = [limits.BACKUPS]

    @extend_schema(operation_id="make_backup", request=None, responses={201: BackupJSON})
    def post(self, request: Request) -> Response:
        """Write a backup to the server's folder for them. For superusers. 409 `backup_failed`."""
        Input.from_body(request)
        path = back_up_now()
        return Response(BackupJSON(path=str(path), bytes=path.stat().st_size), status=201)
