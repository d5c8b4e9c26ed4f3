"""The admin's status page, and its two buttons."""

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.utils.translation import gettext as _

from games.refusals import Refusal
from games.sentences import Audience
from ohhell.status.report import back_up_now, check_parts, try_mail
from ohhell.trial_mail import mail_is_set_up
from players.work import Work, does


def status(request: HttpRequest) -> HttpResponse:
    _require_superuser(request)
    context = {
        **admin.site.each_context(request),
        "title": _("Server status"),
        "parts": check_parts(),
        "mail_is_set_up": mail_is_set_up(),
    }
    return TemplateResponse(request, "admin/status.html", context)


@does(Work.FILE)
def test_mail(request: HttpRequest) -> HttpResponse:
    _require_superuser(request)
    # A GET comes here after logging in again.
    if request.method == "POST":
        address = request.POST.get("email", "").strip()
        try:
            try_mail(address)
        except Refusal as refusal:
            messages.error(request, refusal.text(Audience.SCREEN))
        else:
            sent = _("The mail server accepted a mail for %(address)s. Check that it arrives.")
            messages.success(request, sent % {"address": address})
    return redirect("admin:status")


@does(Work.FILE)
def backup(request: HttpRequest) -> HttpResponse:
    _require_superuser(request)
    if request.method == "POST":
        try:
            path = back_up_now()
        except Refusal as refusal:
            messages.error(request, refusal.text(Audience.SCREEN))
        else:
            messages.success(request, _("Made the backup %(path)s.") % {"path": path})
    return redirect("admin:status")


def _require_superuser(request: HttpRequest) -> None:
    if not request.user.is_superuser:
        raise PermissionDenied
