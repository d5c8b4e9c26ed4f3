"""The pages behind the links in mail.

Only a POST acts, because mail scanners open links. It needs no CSRF token: the link's own token is
the proof, and mail programs post the opt-out without one.
"""

from collections.abc import Callable
from dataclasses import dataclass

from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.utils.translation import gettext_noop
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt

from players import emails, links
from players.models import User
from players.work import Work, does


@dataclass(frozen=True)
class Page:
    """The template translates `title`, `button` and `done`."""

    title: str
    button: str
    done: str
    find_user: Callable[[str], User]
    act: Callable[..., None]
    asks_password: bool = False


@does(Work.PASSWORD)
@csrf_exempt
@never_cache
def link_page(request: HttpRequest, page: Page) -> HttpResponse:
    token = request.GET.get("token", "")
    user, done, problems = None, False, []
    try:
        user = page.find_user(token)
        if request.method == "POST":
            page.act(token, *([request.POST.get("password", "")] if page.asks_password else []))
            done = True
    except ValidationError as error:
        problems = error.messages
    context = {"page": page, "account": user, "done": done, "problems": problems}
    return render(request, "ohhell/link_page.html", context, status=400 if problems else 200)


_PAGES = {
    "confirm_email": Page(
        gettext_noop("Confirm your address"),
        gettext_noop("Confirm"),
        gettext_noop("Your address is confirmed."),
        links.user_to_confirm,
        emails.confirm_email,
    ),
    "reset_password": Page(
        gettext_noop("Choose a new password"),
        gettext_noop("Set password"),
        gettext_noop("Your password is changed. Log in again on your devices."),
        links.user_to_reset,
        emails.reset_password,
        asks_password=True,
    ),
    "stop_turn_mails": Page(
        gettext_noop("Stop mails about your turn"),
        gettext_noop("Stop these mails"),
        gettext_noop("You will get no more mail when it is your turn."),
        links.user_to_opt_out,
        emails.stop_turn_mails,
    ),
    "stop_result_mails": Page(
        gettext_noop("Stop mails about results"),
        gettext_noop("Stop these mails"),
        gettext_noop("You will get no more mail about results and disputes."),
        links.user_to_opt_out_of_results,
        emails.stop_result_mails,
    ),
}

urlpatterns = [
    path(f"{name.replace('_', '-')}/", link_page, {"page": page}, name=name)
    for name, page in _PAGES.items()
]
