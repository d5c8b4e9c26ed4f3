"""Deleting the caller's account."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from ohhell.api.accounts import confirmed_user, password_field
from ohhell.api.authentication import user_of
from ohhell.api.inputs import Input


class Deletion(Input):
    password = password_field(required=False, help_text="A guest has none.")


class DeleteMeView(APIView):
    @extend_schema(operation_id="delete_me", request=Deletion, responses={204: None})
    def post(self, request: Request) -> Response:
        """Delete the account for good. Its games stay, with the name removed."""
        body, user = Deletion.from_body(request), user_of(request)
        (user if user.is_guest else confirmed_user(request, body, "password")).delete()
        return Response(status=204)
