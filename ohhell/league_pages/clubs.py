"""Accepting an invitation, logging in, and the list of one's clubs."""

from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_safe

from games.codes import Code
from games.leagues import joining
from games.leagues.merging import has_default_name
from games.online.lobby import renaming
from games.refusals import Conflict
from games.sentences import Audience, Sentence
from ohhell import sessions
from ohhell.guards import limits
from ohhell.league_pages.forms import LoginForm, RegistrationForm
from ohhell.league_pages.visitors import page, visitor_of
from players.accounts import player_of
from players.models import Invitation, Membership, Role
from players.work import Work, does

_takes_a_form = require_http_methods(["GET", "HEAD", "POST"])
_NOT_LISTED = "new"
_NAME_TAKEN = Sentence("Someone else has taken that name. If it is yours, tell the organiser.")


@require_safe
@page
def my_clubs(request: HttpRequest) -> HttpResponse:
    if (player := visitor_of(request)) is None:
        return redirect("club_login")
    own = player.memberships.current().select_related("club").order_by("club__name")
    context = {"memberships": own.prefetch_related("club__leagues")}
    return render(request, "ohhell/leagues/clubs.html", context)


@does(Work.PASSWORD)
@sensitive_post_parameters()
@_takes_a_form
@page
def log_in(request: HttpRequest) -> HttpResponse:
    form = LoginForm(request.POST if request.method == "POST" else None)
    target = request.GET.get("next", "")
    if not (target.startswith("/") and url_has_allowed_host_and_scheme(target, None)):
        target = reverse("my_clubs")
    if user := form.user(request):
        sessions.log_in(request, user)
        return redirect(target)
    context, status = {"form": form, "next": target}, 400 if form.errors else 200
    return render(request, "ohhell/leagues/login.html", context, status=status)


def _for_action(action: str, limit: limits.Limit) -> limits.Limit:
    """The invitation's page has a form for each action, and each has a limit of its own."""

    def counters(request: HttpRequest) -> limits.Counters:
        return limit.counters(request) if request.POST.get("action") == action else ()

    return replace(limit, counters=counters)


@does(Work.PASSWORD)
@sensitive_post_parameters()
@_takes_a_form
@page
@limits.limited(
    limits.JOINS, _for_action("login", limits.LOGINS), _for_action("register", limits.REGISTRATIONS)
)
def join_club(request: HttpRequest) -> HttpResponse:
    """Only a POST acts, because mail scanners and chat previews open links."""
    token, action = request.GET.get("token", ""), request.POST.get("action")
    invitation = joining.find_invitation(token, visitor_of(request))
    forms: dict[str, LoginForm | RegistrationForm] = {
        name: form(request.POST if action == name else None, auto_id=f"{name}_%s")
        for name, form in (("login", LoginForm), ("register", RegistrationForm))
    }
    names, answer = joining.names_to_pick(invitation), request.GET.get("member")
    picked = next((member for member in names if str(member.id) == answer), None)
    context: dict[str, Any] = {
        "invitation": invitation,
        "forms": forms,
        "names": names,
        "member": picked or invitation.member,
        "asks_name": bool(names) and picked is None and answer != _NOT_LISTED,
    }
    try:
        if answer not in (None, _NOT_LISTED) and picked is None:
            if (own := _own_entry(request, invitation)) and str(own.id) == answer:
                # A second tap on a slow connection, or the back button.
                return _go_to_club(own)
            raise Conflict(Code.ALREADY_CLAIMED, _NAME_TAKEN)
        if action == "register":
            joining.require_claimable(invitation, None)
        user = sessions.user_in(request) if action == "accept" else None
        if action in forms and (user := forms[action].user(request)):
            sessions.log_in(request, user)
        if user is not None and not user.is_guest:
            member_id = picked.id if picked else None
            with renaming(player := player_of(user)):
                joined = joining.accept_invitation(token, player, member_id)
            return _go_to_club(joined)
    except Conflict as conflict:
        context["problem"] = conflict.text(Audience.SCREEN)
    context["own"] = _own_entry(request, invitation)
    visitor = visitor_of(request)
    context["takes_name"] = visitor is not None and has_default_name(visitor)
    status = 409 if "problem" in context else 400 if request.method == "POST" else 200
    return render(request, "ohhell/leagues/join.html", context, status=status)


def _own_entry(request: HttpRequest, invitation: Invitation) -> Membership | None:
    return invitation.club.memberships.filter(player=visitor_of(request)).first()


def _go_to_club(member: Membership) -> HttpResponse:
    """A group is run from the browser client, and a club of the server's admin from the admin."""
    leagues = list(member.club.leagues.all()[:2])
    if member.club.founder_id is not None:
        return redirect(f"/league/{leagues[0].id}/" if len(leagues) == 1 else "/league/")
    if member.role == Role.ORGANISER:
        return redirect("admin:index")
    return redirect("league_page", leagues[0].id) if len(leagues) == 1 else redirect("my_clubs")
