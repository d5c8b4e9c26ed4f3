"""The forms to log in and to create an account."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from games.online.lobby import renaming
from games.refusals import Refusal
from games.sentences import Audience
from ohhell import guest_handover, sessions
from players import accounts, guests
from players.folding import NAME_LENGTH
from players.models import User
from players.names import validate_name

_USERNAME = {"autocomplete": "username", "autocapitalize": "none"}


def _password(autocomplete: str, **options: Any) -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": autocomplete})
    return forms.CharField(
        label=_("Password"), max_length=256, strip=False, widget=widget, **options
    )


class LoginForm(forms.Form):
    username = forms.CharField(
        label=_("Username or email"),
        max_length=accounts.LOGIN_NAME_LENGTH,
        widget=forms.TextInput(_USERNAME),
    )
    password = _password("current-password")

    def user(self, request: HttpRequest) -> User | None:
        """The authenticated user, or None with the reason among the form's errors."""
        if not self.is_valid():
            return None
        try:
            user = accounts.check_credentials(request, **self.cleaned_data)
            if visitor := sessions.user_in(request):
                guest_handover.require_possible(visitor, user)
        except Refusal as refusal:
            self.add_error(None, refusal.text(Audience.SCREEN))
            return None
        return user


class RegistrationForm(forms.Form):
    username = forms.CharField(
        label=_("Username"),
        max_length=NAME_LENGTH,
        validators=[validate_name],
        widget=forms.TextInput(_USERNAME),
        help_text=_("Letters, digits and @.+-_"),
    )
    name = forms.CharField(
        label=_("Name (optional)"),
        max_length=NAME_LENGTH,
        required=False,
        validators=[validate_name],
        help_text=_("What other players see."),
    )
    password = _password(
        "new-password", help_text=_("At least 8 characters, and not a common one.")
    )
    email = forms.EmailField(
        label=_("Email (optional)"),
        max_length=254,
        required=False,
        widget=forms.EmailInput({"autocomplete": "email"}),
        help_text=_(
            "Confirm it with the link that you are mailed. Then you can log in with it, and reset "
            "a forgotten password."
        ),
    )

    def user(self, request: HttpRequest) -> User | None:
        """The new account, or None with the reason among the form's errors.

        A guest becomes that account, and so keeps their games.
        """
        if not self.is_valid():
            return None
        try:
            if (visitor := sessions.user_in(request)) is None or not visitor.is_guest:
                return accounts.register(**self.cleaned_data)
            # Work on a copy, so that the page still shows a guest if the form is refused.
            guest = User.objects.get(pk=visitor.pk)
            given = dict(self.cleaned_data)
            if not given["name"] and guest.player.name != guest.generated_name:
                given["name"] = guest.player.name
            with renaming(guest.player):
                guests.upgrade_guest(guest, **given)
            return guest
        except ValidationError as error:
            self.add_error(None, error)
            return None
