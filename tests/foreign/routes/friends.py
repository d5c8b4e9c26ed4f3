from datetime import timedelta

from django.utils import timezone

from tests.foreign.routes.table import Route, holder, logged_in


def tomorrow(world):
    return {"until": (timezone.now() + timedelta(days=1)).strftime("%Y-%m-%dT%H:%M:%S.125Z")}


ROUTES = [
    Route("GET me/contacts/", logged_in()),
    Route("GET me/invitations/", logged_in()),
    Route("GET me/invitations/{inviting.id}/", holder()),
    Route("DELETE me/invitations/{inviting.id}/", holder(204)),
    Route("POST games/{inviting.id}/join/", holder(), {}),
    Route("GET games/{waiting.id}/invitations/", holder()),
    Route("GET games/{public_waiting.id}/invitations/", holder(200, 403)),
    Route(
        "POST games/{waiting.id}/invitations/",
        holder(),
        lambda world: {"invite": [str(world.friend.player.id)]},
    ),
    Route("DELETE games/{waiting.id}/invitations/{friend.player.id}/", holder()),
    Route("GET me/blocks/", logged_in()),
    Route("PUT me/blocks/{friend.player.id}/", logged_in(204)),
    Route("DELETE me/blocks/{friend.player.id}/", logged_in(204)),
    Route("GET me/away/", logged_in()),
    Route("PUT me/away/", logged_in(), tomorrow),
    Route("DELETE me/away/", logged_in()),
    Route(
        "PUT games/{playing.id}/next-card/",
        holder(),
        lambda world: {"move_number": world.playing.game.move_number},
    ),
    Route("GET games/{silent.id}/clock/", holder()),
    Route(
        "POST games/{silent.id}/clock/",
        holder(),
        lambda world: {"move_number": world.silent.game.move_number},
    ),
    Route("PUT games/{playing.id}/seen/", holder(204), {"seq": 1}),
    Route("PUT games/{public_playing.id}/seen/", holder(204, 403), {"seq": 1}),
]
