from tests.foreign.routes.table import Route, accounts, anyone, logged_in
from tests.foreign.world import unique
from tests.support.people import PASSWORD


def new_account(world):
    return {"username": unique("new"), "password": PASSWORD}


NEW_PASSWORD = {"current_password": PASSWORD, "new_password": PASSWORD}
ROUTES = [
    Route("POST auth/register/", anyone(201), new_account),
    Route("POST auth/guest/", anyone(201), {}),
    Route("POST auth/upgrade/", logged_in(400)._replace(guest=200), new_account),
    Route(
        "POST auth/login/",
        anyone(),
        lambda world: {"username": world.holder.user.username, "password": PASSWORD},
    ),
    Route("POST auth/logout/", logged_in(204), {}),
    Route("GET auth/session/", anyone()),
    Route("POST auth/session/from-token/", logged_in()),
    Route("POST auth/password/", accounts(204), NEW_PASSWORD),
    Route("POST auth/password/forgot/", anyone(204), {"email": "ana@example.org"}),
    Route(
        "POST auth/password/reset/",
        anyone(204),
        lambda world: {"token": world.reset_token(), "new_password": PASSWORD},
    ),
    Route(
        "POST auth/confirm-email/", anyone(204), lambda world: {"token": world.confirmation_token()}
    ),
    Route("GET me/", logged_in()),
    Route("PATCH me/", logged_in(), {"name": "Ana"}),
    Route("PUT me/email/", accounts(), {"email": "ana@example.org", "password": PASSWORD}),
    Route(
        "POST me/bot-account/",
        accounts(409)._replace(outsider=200),
        # The holder's account is in use only once something of theirs has been made.
        lambda world: world.paper and {"password": PASSWORD},
    ),
    Route("GET bot-accounts/", logged_in()),
    Route("GET stream/", logged_in()),
    Route("GET me/stream/", logged_in()),
    Route("GET me/rules/", logged_in()),
    Route("POST stream-tickets/", logged_in(201)),
]
