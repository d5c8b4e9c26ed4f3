"""What lets a browser install the client and open it without a connection."""

import json

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils.translation import gettext
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from ohhell.web.release import current_release
from players.work import Work, does

PAGES = r"(?:(?:account|games|import|join|league|login|new|score|statistics|tournaments)/.*)?"
"""The addresses that the client's own router answers."""


@does(Work.NO_DATABASE)
@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    current = current_release()
    version, files = current.version, list(current.addresses.values())
    release = json.dumps({"version": version, "files": files, "pages": f"^/{PAGES}$"})
    script = render_to_string("web/service_worker.js", {"release": release})
    return HttpResponse(script, "text/javascript; charset=utf-8")


@does(Work.NO_DATABASE)
@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {
            "src": static(f"web/icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "purpose": "any maskable",
        }
        for size in (192, 512)
    ]
    described = {
        "id": "/",
        "name": gettext("Oh Hell"),
        "start_url": "/",
        "display": "standalone",
        "theme_color": "#123f30",
        "background_color": "#123f30",
        "icons": icons,
        "shortcuts": [{"name": gettext("Keep score"), "url": "/score/"}],
    }
    return JsonResponse(described, content_type="application/manifest+json")
