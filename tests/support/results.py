"""Results in members' names, and the mail about them."""

from django.core import mail

from games.leagues import corrections
from games.records.storage import load_sheet
from games.tables import read_table
from players.mail import DIGEST_DELAY, send_due_mail


def correct(club, result, by=None, **totals_by_name):
    """Replace the players and totals of a game of which only the totals are known."""
    table = read_table(result.game_id)
    sheet = load_sheet(table)
    for seat, (name, total) in zip(sheet.seats, totals_by_name.items(), strict=True):
        seat.player_id, seat.total = club.member(name).player_id, total
    author = (by or club.organiser).player
    replace_sheet(result, author, table.game.revision, sheet)


def replace_sheet(result, author, revision, sheet, reason="Misread"):
    change = corrections.correction(result, author, revision, repr(sheet), reason)
    corrections.correct(result, change, lambda old, game: sheet)


def pending(person):
    return person.get("me/results/?pending=true").ok()["results"]


def give_address(person, confirmed=True):
    user = person.user
    user.email = f"{user.username}@example.org"
    user.confirmed_email = user.email if confirmed else ""
    user.save()


def mail_after_the_delay(time_machine):
    mail.outbox.clear()
    time_machine.shift(DIGEST_DELAY)
    send_due_mail()
    return list(mail.outbox)
