"""Bot accounts, in process."""

from tests.support.people import PASSWORD, Person


def mark(person, password=PASSWORD):
    return person.post("me/bot-account/", {"password": password})


def bot_account(username="Robo"):
    bot = Person(username)
    mark(bot).ok()
    bot.player.refresh_from_db()
    return bot
