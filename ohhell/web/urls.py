from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.urls import path, re_path
from django.views.decorators.http import require_safe

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'"
)


@require_safe
def client(request: HttpRequest) -> HttpResponse:
    """One page for every address. The client's own router takes it from there."""
    response = render(request, "web/index.html")
    response["Content-Security-Policy"] = POLICY
    response["Cache-Control"] = "no-cache"
    return response


@require_safe
def icon(request: HttpRequest) -> HttpResponse:
    """Browsers ask for this on every page that names no icon, as the admin's and the mails' do."""
    return redirect(static("web/icon.svg"))


urlpatterns = [
    path("favicon.ico", icon),
    re_path(r"^(?:(?:account|games|join|league|login|new|score|statistics)/.*)?$", client),
]
