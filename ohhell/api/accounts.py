"""Registering, logging in and out, and the caller's own profile."""

from typing import Annotated, Any, TypedDict
from uuid import UUID

from django.contrib.auth import authenticate, logout, update_session_auth_hash, user_logged_in
from django.utils.translation import gettext_lazy
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.codes import Code
from games.online.in_advance import apply_auto_play
from games.online.lobby import renaming
from games.push.devices import forget_logged_out_devices
from games.refusals import Refusal
from games.sentences import Sentence
from ohhell import sessions
from ohhell.api.access import OpenView
from ohhell.api.authentication import (
    account_of,
    bearer_of,
    caller_of,
    is_by_cookie,
    require_csrf_token,
    user_of,
)
from ohhell.api.inputs import Boolean, Input, Text, name_field
from ohhell.api.throttling import MAILS
from ohhell.guards import limits
from ohhell.guest_handover import hand_over
from players import accounts, guests, tokens
from players.bot_label import BotAccountJSON
from players.languages import language_choices, offered_language
from players.models import Player, User
from players.work import Work, does


class ProfileJSON(TypedDict):
    id: UUID
    name: str
    generated_name: Annotated[bool, "The server made the name up, so a form should not offer it."]
    username: str
    guest: Annotated[bool, "Has no password, only this token or cookie."]
    bot_account: BotAccountJSON
    email: str
    email_confirmed: bool
    turn_mails: bool
    result_mails: bool
    language: Annotated[str, "Of mail and push messages: `en`, `nl`, `fr`, or one added later."]
    auto_play: Annotated[bool, "The server plays the caller's only legal card."]
    rematch_offers: Annotated[bool, "A rematch invites the caller, and never seats them."]


class LoginJSON(TypedDict):
    token: Annotated[str, "Empty after a login by cookie."]
    player: ProfileJSON


def describe_profile(user: User, player: Player) -> ProfileJSON:
    return {
        "id": player.id,
        "name": player.name,
        "generated_name": player.name == user.generated_name,
        "username": user.username,
        "guest": user.is_guest,
        "bot_account": player.bot_account,
        "email": user.email,
        "email_confirmed": user.email_confirmed,
        "turn_mails": user.turn_mails,
        "result_mails": user.result_mails,
        "language": user.language,
        "auto_play": player.auto_play,
        "rematch_offers": player.rematch_offers,
    }


def password_field(**options: Any) -> Text:
    return Text(max_length=256, trim_whitespace=False, style={"input_type": "password"}, **options)


def _name_field() -> Text:
    return name_field(
        required=False, help_text="What other players see. At first it is the username."
    )


def _cookie_field() -> Boolean:
    return Boolean(
        default=False,
        help_text="For this server's own pages: set the session cookie instead of giving a token.",
    )


class Credentials(Input):
    username = Text(
        max_length=accounts.LOGIN_NAME_LENGTH,
        help_text="In any case. A confirmed email address works too.",
    )
    password = password_field()
    cookie = _cookie_field()


class Registration(Credentials):
    username = name_field(help_text="Letters, digits and @.+-_")
    name = _name_field()
    email = serializers.EmailField(
        max_length=254,
        required=False,
        allow_blank=True,
        help_text="An address, which is sent a link to confirm.",
    )


class NewGuest(Input):
    name = _name_field()
    cookie = _cookie_field()


class Logout(Input):
    everywhere = Boolean(default=False, help_text="Log out every device, not only this one.")


class PasswordChange(Input):
    current_password = password_field()
    new_password = password_field()


class Language(Text):
    # Not an enum in the schema, because a server may have more catalogues.
    default_error_messages = {
        "invalid_choice": gettext_lazy("Choose one of these languages: {languages}.")
    }

    @property
    def choices(self) -> dict[str, str]:
        return dict(language_choices())

    def to_internal_value(self, data: Any) -> str:
        if (code := offered_language(super().to_internal_value(data))) is None:
            self.fail("invalid_choice", languages=", ".join(self.choices))
        return code


class ProfileChange(Input):
    name = _name_field()
    turn_mails = Boolean(
        required=False, help_text="Mail about your turn in a slow game, and invitations to one."
    )
    result_mails = Boolean(
        required=False, help_text="Mail when a club's result is entered in your name, or disputed."
    )
    auto_play = Boolean(
        required=False, help_text="Have your only legal card played, after a few seconds."
    )
    rematch_offers = Boolean(
        required=False, help_text="Be invited to a rematch, and never seated in one unasked."
    )
    language = Language(
        required=False,
        help_text="Of mail and push messages: `en`, `nl` or `fr`. A region is dropped. At first it "
        "is the language of the request that made the account.",
    )


@does(Work.PASSWORD)
class RegisterView(OpenView):
    rate_limits = [limits.REGISTRATIONS, MAILS]

    @extend_schema(operation_id="register", request=Registration, responses={201: LoginJSON})
    def post(self, request: Request) -> Response:
        """Create an account and log in to it."""
        body = Registration.from_body(request)
        by_cookie = _asks_for_cookie(request, body)
        return Response(_log_in(request, accounts.register(**body), by_cookie), status=201)


class GuestView(OpenView):
    rate_limits = [limits.REGISTRATIONS]

    @extend_schema(operation_id="start_as_guest", request=NewGuest, responses={201: LoginJSON})
    def post(self, request: Request) -> Response:
        """Get a token without choosing a password. A guest lasts as long as that token.

        With `cookie`, a browser that is logged in already stays who it is.
        """
        body = NewGuest.from_body(request)
        by_cookie = _asks_for_cookie(request, body)
        if by_cookie and (user := sessions.user_in(request._request)):
            return Response(_describe_login(user, ""), status=201)
        return Response(_log_in(request, guests.create_guest(**body), by_cookie), status=201)


@does(Work.PASSWORD)
class UpgradeView(APIView):
    rate_limits = [MAILS]

    @extend_schema(operation_id="upgrade_guest", request=Registration, responses=LoginJSON)
    def post(self, request: Request) -> Response:
        """Turn a guest into an account that keeps their games. The answer has a new token.

        If that answer is lost, log in. 400 `not_a_guest`.
        """
        body, user = Registration.from_body(request), user_of(request)
        by_cookie = _asks_for_cookie(request, body) or is_by_cookie(request)
        with renaming(caller_of(request)):
            guests.upgrade_guest(user, **body)
        return Response(_log_in(request, user, by_cookie))


@does(Work.PASSWORD)
class LoginView(OpenView):
    @extend_schema(operation_id="log_in", request=Credentials, responses=LoginJSON)
    def post(self, request: Request) -> Response:
        """Get a token for this device. It expires after 90 days without use.

        Send a guest's token along, and their games and seats move to the account. The guest is
        then deleted. 409 `bot_account`: a guest with games cannot log in to a bot account.
        """
        body = Credentials.from_body(request)
        by_cookie = _asks_for_cookie(request, body)
        user = accounts.check_credentials(request._request, **body)
        if bearer := bearer_of(request):
            hand_over(bearer, user)
        return Response(_log_in(request, user, by_cookie))


class LogoutView(APIView):
    @extend_schema(operation_id="log_out", request=Logout, responses={204: None})
    def post(self, request: Request) -> Response:
        """Revoke the token or the cookie that this request carries."""
        user = user_of(request)
        if Logout.from_body(request)["everywhere"]:
            sessions.log_out_everywhere(user)
        if is_by_cookie(request):
            logout(request._request)
        else:
            tokens.revoke_token(request.auth)
        forget_logged_out_devices(user)
        return Response(status=204)


@does(Work.PASSWORD)
class PasswordView(APIView):
    @extend_schema(operation_id="change_password", request=PasswordChange, responses={204: None})
    def post(self, request: Request) -> Response:
        """Change the password. Every other device is logged out."""
        body = PasswordChange.from_body(request)
        user = confirmed_user(request, body, "current_password")
        accounts.change_password(user, body["new_password"], keep=request.auth)
        if is_by_cookie(request):
            update_session_auth_hash(request._request, user)
        return Response(status=204)


class MeView(APIView):
    @extend_schema(operation_id="get_me", responses=ProfileJSON)
    def get(self, request: Request) -> Response:
        """The caller's player."""
        return Response(describe_profile(user_of(request), caller_of(request)))

    @extend_schema(operation_id="update_me", request=ProfileChange, responses=ProfileJSON)
    def patch(self, request: Request) -> Response:
        """Change the fields that are given."""
        player, changes = caller_of(request), ProfileChange.from_body(request)
        with renaming(player):
            accounts.update_profile(player, **changes)
        if "auto_play" in changes:
            apply_auto_play(player)
        return Response(describe_profile(user_of(request), player))


def confirmed_user(request: Request, body: dict[str, Any], field: str) -> User:
    """The caller, if `field` holds their password."""
    user = account_of(request)
    if field not in body:
        raise Refusal(Code.REQUIRED, Sentence("This field is required."), field)
    if authenticate(request._request, username=user.username, password=body[field]) is None:
        raise Refusal(Code.WRONG_PASSWORD, Sentence("That is not your password."), field)
    return user


def _asks_for_cookie(request: Request, body: dict[str, Any]) -> bool:
    """Take `cookie` out of the body. Another site must not be able to log this browser in."""
    if asks := bool(body.pop("cookie")):
        require_csrf_token(request)
    return asks


def _log_in(request: Request, user: User, by_cookie: bool) -> LoginJSON:
    if by_cookie:
        sessions.log_in(request._request, user)
        return _describe_login(user, "")
    user_logged_in.send(sender=User, request=request._request, user=user, by_token=True)
    return _describe_login(user, tokens.issue_token(user))


def _describe_login(user: User, token: str) -> LoginJSON:
    return {"token": token, "player": describe_profile(user, accounts.player_of(user))}
