from io import BytesIO
from uuid import UUID

import segno
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.urls import path, re_path
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from ohhell.transfer import pinned
from ohhell.web import installing
from ohhell.web.release import current_release
from players.work import Work, does

POLICY = (
    "default-src 'none'; script-src 'self' 'sha256-{import_map}'; style-src 'self'; "
    "img-src 'self'; connect-src 'self'; worker-src 'self'; manifest-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'"
)


@does(Work.NO_DATABASE)
@require_safe
def client(request: HttpRequest) -> HttpResponse:
    """One page for every address. The client's own router takes it from there."""
    release = current_release()
    messages = release.addresses.get(f"messages/{get_language()}/first.js")
    response = render(request, "web/index.html", {"release": release, "messages_at": messages})
    response["Content-Security-Policy"] = POLICY.format(import_map=release.import_map_hash)
    response["Cache-Control"] = "no-cache"
    return response


@does(Work.NO_DATABASE)
@require_safe
def catalogue(request: HttpRequest, name: str) -> HttpResponse:
    return pinned.serve_pinned(current_release().catalogues.get(name), request)


@does(Work.NO_DATABASE)
@require_safe
def icon(request: HttpRequest) -> HttpResponse:
    """Browsers ask for this on every page that names no icon, as the admin's and the mails' do."""
    return redirect(static("web/icon.svg"))


@require_safe
def link_to_watch(request: HttpRequest, game_id: UUID) -> HttpResponse:
    """A QR code of the game's address. It tells nothing of the game, so anyone may ask."""
    image = BytesIO()
    code = segno.make_qr(request.build_absolute_uri(f"/games/{game_id}/"))
    code.save(image, kind="svg", light="#fff", omitsize=True)
    return HttpResponse(image.getvalue(), "image/svg+xml")


urlpatterns = [
    path("favicon.ico", icon),
    path("service-worker.js", installing.service_worker),
    path("manifest.webmanifest", installing.manifest),
    re_path(r"^(?P<name>messages/[\w-]+/\w+\.js)$", catalogue),
    path("qr/games/<uuid:game_id>.svg", link_to_watch),
    re_path(f"^{installing.PAGES}$", client),
]
