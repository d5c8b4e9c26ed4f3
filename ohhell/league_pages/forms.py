"""The forms to log in and to create an account."""

from django import forms
from django.contrib.auth import authenticate
from django.core.exceptions import ValidationError
from django.http import HttpRequest

from players import accounts
from players.folding import NAME_LENGTH
from players.models import User
from players.names import validate_name

_USERNAME = {"autocomplete": "username", "autocapitalize": "none"}


def _password(autocomplete: str, help_text: str = "") -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": autocomplete})
    return forms.CharField(max_length=256, strip=False, widget=widget, help_text=help_text)


class LoginForm(forms.Form):
    username = forms.CharField(max_length=150, widget=forms.TextInput(_USERNAME))
    password = _password("current-password")

    def user(self, request: HttpRequest) -> User | None:
        """Or None, with the reason among the form's errors."""
        if not self.is_valid():
            return None
        user = authenticate(request, **self.cleaned_data)
        if isinstance(user, User):
            return user
        self.add_error(None, "Wrong username or password.")
        return None


class RegistrationForm(forms.Form):
    username = forms.CharField(
        max_length=NAME_LENGTH,
        validators=[validate_name],
        widget=forms.TextInput(_USERNAME),
        help_text="Letters, digits and @.+-_",
    )
    name = forms.CharField(
        label="Name (optional)",
        max_length=NAME_LENGTH,
        required=False,
        validators=[validate_name],
        help_text="What other players see.",
    )
    password = _password("new-password", "At least 8 characters, and not a common one.")

    def user(self, request: HttpRequest) -> User | None:
        """The new account, or None with the reason among the form's errors."""
        if not self.is_valid():
            return None
        try:
            return accounts.register(**self.cleaned_data)
        except ValidationError as error:
            self.add_error(None, error)
            return None
