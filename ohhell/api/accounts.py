"""Registering, logging in and out, and the caller's own profile."""

from typing import Annotated, Any, TypedDict
from uuid import UUID

from django.contrib.auth import authenticate, user_logged_in
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.codes import Code
from games.refusals import Refusal
from games.sentences import Sentence
from ohhell.api.access import OpenView
from ohhell.api.authentication import account_of, caller_of, user_of
from ohhell.api.inputs import Boolean, Input, Text
from ohhell.api.throttling import MAILS
from ohhell.guards import limits
from players import accounts, guests, tokens
from players.folding import NAME_LENGTH
from players.models import Player, User
from players.names import validate_name


class ProfileJSON(TypedDict):
    id: UUID
    name: str
    generated_name: Annotated[bool, "The server made the name up, so a form should not offer it."]
    username: str
    guest: Annotated[bool, "Has no password, only this token."]
    email: str
    email_confirmed: bool
    turn_mails: bool
    result_mails: bool


class LoginJSON(TypedDict):
    token: str
    player: ProfileJSON


def describe_profile(user: User, player: Player) -> ProfileJSON:
    return {
        "id": player.id,
        "name": player.name,
        "generated_name": player.name == user.generated_name,
        "username": user.username,
        "guest": user.is_guest,
        "email": user.email,
        "email_confirmed": user.email_confirmed,
        "turn_mails": user.turn_mails,
        "result_mails": user.result_mails,
    }


def password_field(**options: Any) -> Text:
    return Text(max_length=256, trim_whitespace=False, style={"input_type": "password"}, **options)


def _name_field() -> Text:
    return Text(
        max_length=NAME_LENGTH,
        required=False,
        validators=[validate_name],
        help_text="What other players see. At first it is the username.",
    )


class Credentials(Input):
    username = Text(max_length=150, help_text="In any case.")
    password = password_field()


class Registration(Credentials):
    username = Text(
        max_length=NAME_LENGTH, validators=[validate_name], help_text="Letters, digits and @.+-_"
    )
    name = _name_field()
    email = serializers.EmailField(
        max_length=254,
        required=False,
        allow_blank=True,
        help_text="An address, which is sent a link to confirm.",
    )


class NewGuest(Input):
    name = _name_field()


class Logout(Input):
    everywhere = Boolean(default=False, help_text="Log out every device, not only this one.")


class PasswordChange(Input):
    current_password = password_field()
    new_password = password_field()


class ProfileChange(Input):
    name = _name_field()
    turn_mails = Boolean(required=False, help_text="Mail when it is your turn in a slow game.")
    result_mails = Boolean(
        required=False, help_text="Mail when a club's result is entered in your name, or disputed."
    )


class RegisterView(OpenView):
    rate_limits = [limits.REGISTRATIONS, MAILS]

    @extend_schema(operation_id="register", request=Registration, responses={201: LoginJSON})
    def post(self, request: Request) -> Response:
        """Create an account and log in to it."""
        user = accounts.register(**Registration.from_body(request))
        return Response(_log_in(request, user), status=201)


class GuestView(OpenView):
    rate_limits = [limits.REGISTRATIONS]

    @extend_schema(operation_id="start_as_guest", request=NewGuest, responses={201: LoginJSON})
    def post(self, request: Request) -> Response:
        """Get a token without choosing a password. A guest lasts as long as that token."""
        body = NewGuest.from_body(request)
        return Response(_log_in(request, guests.create_guest(**body)), status=201)


class UpgradeView(APIView):
    rate_limits = [MAILS]

    @extend_schema(operation_id="upgrade_guest", request=Registration, responses=LoginJSON)
    def post(self, request: Request) -> Response:
        """Turn a guest into an account that keeps their games. The answer has a new token.

        If that answer is lost, log in. 400 `not_a_guest`.
        """
        body, user = Registration.from_body(request), user_of(request)
        guests.upgrade_guest(user, **body)
        return Response(_log_in(request, user))


class LoginView(OpenView):
    @extend_schema(operation_id="log_in", request=Credentials, responses=LoginJSON)
    def post(self, request: Request) -> Response:
        """Get a token for this device. It expires after 90 days without use."""
        user = authenticate(request._request, **Credentials.from_body(request))
        if not isinstance(user, User):
            raise AuthenticationFailed(_("Wrong username or password."), Code.INVALID_CREDENTIALS)
        return Response(_log_in(request, user))


class LogoutView(APIView):
    @extend_schema(operation_id="log_out", request=Logout, responses={204: None})
    def post(self, request: Request) -> Response:
        """Revoke the token that this request carries."""
        if Logout.from_body(request)["everywhere"]:
            tokens.revoke_tokens(user_of(request))
        else:
            tokens.revoke_token(request.auth)
        return Response(status=204)


class PasswordView(APIView):
    @extend_schema(operation_id="change_password", request=PasswordChange, responses={204: None})
    def post(self, request: Request) -> Response:
        """Change the password. Every other device is logged out."""
        body = PasswordChange.from_body(request)
        user = confirmed_user(request, body, "current_password")
        accounts.change_password(user, body["new_password"], keep=request.auth)
        return Response(status=204)


class MeView(APIView):
    @extend_schema(operation_id="get_me", responses=ProfileJSON)
    def get(self, request: Request) -> Response:
        """The caller's player."""
        return Response(describe_profile(user_of(request), caller_of(request)))

    @extend_schema(operation_id="update_me", request=ProfileChange, responses=ProfileJSON)
    def patch(self, request: Request) -> Response:
        """Change the fields that are given."""
        player = caller_of(request)
        accounts.update_profile(player, **ProfileChange.from_body(request))
        return Response(describe_profile(user_of(request), player))


def confirmed_user(request: Request, body: dict[str, Any], field: str) -> User:
    """The caller, if `field` holds their password."""
    user = account_of(request)
    if field not in body:
        raise Refusal(Code.REQUIRED, Sentence("This field is required."), field)
    if authenticate(request._request, username=user.username, password=body[field]) is None:
        raise Refusal(Code.WRONG_PASSWORD, Sentence("That is not your password."), field)
    return user


def _log_in(request: Request, user: User) -> LoginJSON:
    player = accounts.player_of(user)
    user_logged_in.send(sender=User, request=request._request, user=user)
    return {"token": tokens.issue_token(user), "player": describe_profile(user, player)}
