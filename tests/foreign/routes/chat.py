from tests.foreign.routes.table import Route, holder, logged_in


def _report(world):
    opponent = world.playing.people[1].player
    return {"player_id": str(opponent.id), "game_id": str(world.playing.id), "reason": "spam"}


ROUTES = [
    Route("GET games/{playing.id}/chat/", holder()),
    Route("PATCH games/{playing.id}/chat/", holder(), {"muted": True}),
    Route("GET games/{playing.id}/messages/", holder()),
    Route("GET games/{public_playing.id}/messages/", holder(others=403)),
    Route("POST games/{playing.id}/messages/", holder(201), {"text": "Hello"}),
    Route("POST games/{public_playing.id}/messages/", holder(201, 403), {"phrase": "hello"}),
    Route("GET me/messages/unread/", logged_in()),
    Route("GET me/mutes/", logged_in()),
    Route("PUT me/mutes/{playing.people[1].player.id}/", holder(204)),
    Route("DELETE me/mutes/{playing.people[1].player.id}/", logged_in(204)),
    Route("POST reports/", holder(201), _report),
]
