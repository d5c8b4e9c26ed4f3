"""Settings for a server that answers `is_watching` from inside its own process."""

from uuid import UUID

from django.http import JsonResponse

from ohhell.settings import *  # noqa: F403
from ohhell.settings import MIDDLEWARE

MIDDLEWARE = [f"{__name__}.probe", *MIDDLEWARE]


def probe(get_response):
    from games.presence import is_watching

    def answer(request):
        if request.path != "/is-watching":
            return get_response(request)
        ids = UUID(request.GET["player"]), UUID(request.GET["game"])
        return JsonResponse(is_watching(*ids), safe=False)

    return answer
