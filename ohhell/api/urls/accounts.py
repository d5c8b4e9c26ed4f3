"""Logging in, and the profile."""

from django.urls import URLPattern, URLResolver, path

from ohhell.api import accounts, bot_accounts, emails, sessions

urlpatterns: list[URLPattern | URLResolver] = [
    path("auth/register/", accounts.RegisterView.as_view()),
    path("auth/guest/", accounts.GuestView.as_view()),
    path("auth/upgrade/", accounts.UpgradeView.as_view()),
    path("auth/login/", accounts.LoginView.as_view()),
    path("auth/logout/", accounts.LogoutView.as_view()),
    path("auth/session/", sessions.SessionView.as_view()),
    path("auth/session/from-token/", sessions.AdoptTokenView.as_view()),
    path("auth/password/", accounts.PasswordView.as_view()),
    path("auth/password/forgot/", emails.ForgotPasswordView.as_view()),
    path("auth/password/reset/", emails.ResetPasswordView.as_view()),
    path("auth/confirm-email/", emails.ConfirmEmailView.as_view()),
    path("me/", accounts.MeView.as_view()),
    path("me/email/", emails.EmailView.as_view()),
    path("me/bot-account/", bot_accounts.BotMarkView.as_view()),
    path("bot-accounts/", bot_accounts.BotAccountsView.as_view()),
]
