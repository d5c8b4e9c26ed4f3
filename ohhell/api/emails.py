"""An account's mail address, and resetting a forgotten password through it."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from ohhell.api.access import OpenView
from ohhell.api.accounts import ProfileJSON, confirmed_user, describe_profile, password_field
from ohhell.api.inputs import Input, Text
from ohhell.api.throttling import MAILS
from players import emails
from players.work import Work, does


class EmailChange(Input):
    email = serializers.EmailField(
        max_length=254, allow_blank=True, help_text="An address. Empty removes it."
    )
    password = password_field()


class MailedToken(Input):
    token = Text(max_length=500, help_text="The `token` of the link in the mail.")


class ResetRequest(Input):
    email = serializers.EmailField(max_length=254)


class PasswordReset(MailedToken):
    new_password = password_field()


@does(Work.PASSWORD)
class EmailView(APIView):
    rate_limits = [MAILS]

    @extend_schema(operation_id="set_email", request=EmailChange, responses=ProfileJSON)
    def put(self, request: Request) -> Response:
        """Set the address and send it a link to confirm. Call it again for another link.

        It needs the password, because whoever controls the address can reset the password.
        """
        body = EmailChange.from_body(request)
        user = confirmed_user(request, body, "password")
        emails.set_email(user, body["email"])
        return Response(describe_profile(user, user.player))


class ConfirmEmailView(OpenView):
    @extend_schema(operation_id="confirm_email", request=MailedToken, responses={204: None})
    def post(self, request: Request) -> Response:
        """What the page behind the mailed link does."""
        emails.confirm_email(**MailedToken.from_body(request))
        return Response(status=204)


class ForgotPasswordView(OpenView):
    rate_limits = [MAILS]

    @extend_schema(operation_id="forgot_password", request=ResetRequest, responses={204: None})
    def post(self, request: Request) -> Response:
        """Mail a reset link to a confirmed address. The answer is the same for any address."""
        emails.request_password_reset(ResetRequest.from_body(request)["email"])
        return Response(status=204)


@does(Work.PASSWORD)
class ResetPasswordView(OpenView):
    @extend_schema(operation_id="reset_password", request=PasswordReset, responses={204: None})
    def post(self, request: Request) -> Response:
        """Set a new password with the mailed token. Every device is logged out."""
        emails.reset_password(**PasswordReset.from_body(request))
        return Response(status=204)
