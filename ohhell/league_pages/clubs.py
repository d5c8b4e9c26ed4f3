"""Accepting an invitation, logging in, and the list of one's clubs."""

from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_safe

from games.leagues import joining
from games.refusals import Conflict
from games.sentences import Audience
from ohhell import sessions
from ohhell.guards import limits
from ohhell.league_pages.forms import LoginForm, RegistrationForm
from ohhell.league_pages.visitors import page, visitor_of
from players.accounts import player_of
from players.models import Player, Role

_takes_a_form = require_http_methods(["GET", "HEAD", "POST"])


@require_safe
@page
def my_clubs(request: HttpRequest) -> HttpResponse:
    if (player := visitor_of(request)) is None:
        return redirect("club_login")
    own = player.memberships.current().select_related("club").order_by("club__name")
    context = {"memberships": own.prefetch_related("club__leagues")}
    return render(request, "ohhell/leagues/clubs.html", context)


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
    context: dict[str, Any] = {"invitation": invitation, "forms": forms}
    try:
        if action == "register":
            joining.require_claimable(invitation, None)
        if action in forms and (user := forms[action].user(request)):
            sessions.log_in(request, user)
            return _accept(token, player_of(user))
        if action == "accept" and (player := visitor_of(request)) and not player.user.is_guest:
            return _accept(token, player)
    except Conflict as conflict:
        context["problem"] = conflict.text(Audience.SCREEN)
    if player := visitor_of(request):
        context["own"] = invitation.club.memberships.filter(player=player).first()
    status = 409 if "problem" in context else 400 if request.method == "POST" else 200
    return render(request, "ohhell/leagues/join.html", context, status=status)


def _accept(token: str, player: Player) -> HttpResponse:
    member = joining.accept_invitation(token, player)
    if member.role == Role.ORGANISER:
        return redirect("admin:index")
    leagues = list(member.club.leagues.all()[:2])
    return redirect("league_page", leagues[0].id) if len(leagues) == 1 else redirect("my_clubs")
