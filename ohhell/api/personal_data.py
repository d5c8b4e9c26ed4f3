"""Downloading and deleting what is held about the caller."""

from django.http import HttpResponseBase, StreamingHttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from ohhell.account_deletion import delete_own_account
from ohhell.api.accounts import confirmed_user, password_field
from ohhell.api.authentication import caller_of, user_of
from ohhell.api.downloads import as_file
from ohhell.api.inputs import Input
from ohhell.data_download import PersonalDataJSON, export_personal_data
from ohhell.guards import limits
from players.work import Work, does


class Deletion(Input):
    password = password_field(required=False, help_text="A guest has none.")


@does(Work.PASSWORD)
class DeleteMeView(APIView):
    @extend_schema(operation_id="delete_me", request=Deletion, responses={204: None})
    def post(self, request: Request) -> Response:
        """Delete the account for good. Games that others can see stay, without the name.

        409 `last_organiser`, whose `params` have `clubs` (the names), `club_ids` and `league_ids`
        (null for a club without a league), in the same order.
        """
        body, user = Deletion.from_body(request), user_of(request)
        delete_own_account(user if user.is_guest else confirmed_user(request, body, "password"))
        return Response(status=204)


@does(Work.FILE)
class ExportEverythingView(APIView):
    rate_limits = [limits.DOWNLOADS]

    @extend_schema(operation_id="export_my_data", responses=PersonalDataJSON)
    def get(self, request: Request) -> HttpResponseBase:
        """Everything that is held about the caller, in one file. It has no hidden card."""
        content = export_personal_data(user_of(request), caller_of(request))
        return StreamingHttpResponse(content, **as_file("ohhell-my-data", "json"))
