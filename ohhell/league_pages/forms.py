"""The forms to log in and to create an account."""

from typing import Any

from django import forms
from django.contrib.auth import authenticate
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from players import accounts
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
        label=_("Username"), max_length=150, widget=forms.TextInput(_USERNAME)
    )
    password = _password("current-password")

    def user(self, request: HttpRequest) -> User | None:
        """The authenticated user, or None with the reason among the form's errors."""
        if not self.is_valid():
            return None
        user = authenticate(request, **self.cleaned_data)
        if isinstance(user, User):
            return user
        self.add_error(None, _("Wrong username or password."))
        return None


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

    def user(self, request: HttpRequest) -> User | None:
        """The new account, or None with the reason among the form's errors."""
        if not self.is_valid():
            return None
        try:
            return accounts.register(**self.cleaned_data)
        except ValidationError as error:
            self.add_error(None, error)
            return None
