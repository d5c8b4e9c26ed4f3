"""What a message says. It is written from the game's row and seats, which hold no hidden card."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from uuid import UUID

from django.utils import timezone
from django.utils.translation import gettext, ngettext

from games.models import GameInvitation, Seat, Status
from games.online.alerts import Alert, AlertKind
from games.push.models import OutgoingPush
from games.table_view import seat_label
from games.tables import Table, read_table

LONGEST_LIFETIME = timedelta(days=14)
SHORTEST_LIFETIME = timedelta(minutes=1)
NAMES_SHOWN = 4


@dataclass(frozen=True)
class Message:
    kind: str
    title: str
    body: str
    game_id: UUID | None = None
    deadline: datetime | None = None
    """After this, the message is of no use."""

    @property
    def tag(self) -> str:
        """A message replaces the one with the same tag. Web Push allows 32 characters."""
        return self.game_id.hex if self.game_id else self.kind

    @property
    def lifetime(self) -> timedelta:
        """How long a service should keep it for a device that is offline."""
        left = self.deadline - timezone.now() if self.deadline else LONGEST_LIFETIME
        return max(SHORTEST_LIFETIME, min(left, LONGEST_LIFETIME))

    def as_data(self) -> dict[str, str]:
        """Only strings, because FCM takes nothing else."""
        data = {"kind": self.kind, "title": self.title, "body": self.body, "tag": self.tag}
        if self.game_id is None:
            return data | {"url": "/account/"}
        if self.deadline:
            data["deadline"] = self.deadline.isoformat().replace("+00:00", "Z")
        return data | {"game_id": str(self.game_id), "url": f"/games/{self.game_id}/"}


def compose_test() -> Message:
    return Message(OutgoingPush.TEST, gettext("Oh Hell"), gettext("Notifications work here."))


def compose(alert: Alert) -> Message | None:
    """None if the game has changed so that there is nothing to tell."""
    table = read_table(alert.game_id)
    if alert.kind == AlertKind.INVITATION:
        return _invitation(alert, table)
    seat = next((seat for seat in table.seats if seat.player_id == alert.player_id), None)
    if seat is None:
        return None
    if alert.kind == AlertKind.RESULT:
        return Message(alert.kind, *_result(table, seat), alert.game_id)
    if alert.kind == AlertKind.SEAT_HELD_BY_BOT:
        return _seat_held(alert, table, seat)
    return _turn(alert, table, seat)


def _seat_held(alert: Alert, table: Table, seat: Seat) -> Message:
    game = table.game
    body = gettext("Open your game with %(names)s to take it back.") % {
        "names": _others(table, seat)
    }
    if game.lapses_at:
        left = _time(game.lapses_at - timezone.now())
        body += " " + gettext("The game waits for %(time)s.") % {"time": left}
    return Message(alert.kind, gettext("A bot has your seat"), body, game.id, game.lapses_at)


def _turn(alert: Alert, table: Table, seat: Seat) -> Message:
    game = table.game
    is_late = alert.kind == AlertKind.TIME_RUNNING_OUT
    title = gettext("Your time is nearly out") if is_late else gettext("It is your turn")
    body = gettext("Round %(round)s of %(rounds)s, with %(names)s.") % {
        "round": game.round_number,
        "rounds": len(game.hand_sizes),
        "names": _others(table, seat),
    }
    if game.deadline:
        left = gettext("You have %(time)s left.") % {"time": _time(game.deadline - timezone.now())}
        body = f"{body} {left}"
    return Message(alert.kind, title, body, game.id, game.deadline)


def _invitation(alert: Alert, table: Table) -> Message | None:
    game = table.game
    invitations = GameInvitation.objects.filter(game=game, player=alert.player_id)
    if (invitation := invitations.select_related("inviter").first()) is None:
        return None
    rounds = len(game.hand_sizes)
    body = ngettext(
        "A table of %(seats)s, for %(count)s round.",
        "A table of %(seats)s, for %(count)s rounds.",
        rounds,
    ) % {"seats": len(table.seats), "count": rounds}
    if game.turn_seconds:
        time = _time(timedelta(seconds=game.turn_seconds))
        body += " " + gettext("A turn may take %(time)s.") % {"time": time}
    title = (
        gettext("%(name)s offers a rematch")
        if game.rematch_of_id
        else gettext("%(name)s invites you to a game")
    )
    title %= {"name": invitation.inviter}
    return Message(alert.kind, title, body, game.id, game.deadline)


def _result(table: Table, seat: Seat) -> tuple[str, str]:
    game = table.game
    if game.started_at is None:
        return gettext("The game is off"), gettext("Your table was cancelled before it had filled.")
    names = _others(table, seat)
    if game.status != Status.FINISHED or game.voided:
        body = gettext("Your game with %(names)s has ended without a result.") % {"names": names}
        return gettext("The game is over"), body
    winners = [each for each in table.seats if _place(each) == 1]
    if seat in winners:
        title = gettext("You won") if len(winners) == 1 else gettext("You share first place")
    else:
        title = ngettext("%(names)s won", "%(names)s share first place", len(winners))
        title %= {"names": _names(winners)}
    body = ngettext(
        "Place %(place)s of %(seats)s with %(count)s point, against %(names)s.",
        "Place %(place)s of %(seats)s with %(count)s points, against %(names)s.",
        abs(seat.total),
    ) % {"place": _place(seat), "seats": len(table.seats), "count": seat.total, "names": names}
    return title, body


def _place(seat: Seat) -> int | None:
    return seat.earned_place or seat.place


def _others(table: Table, own: Seat) -> str:
    """People come before bots, since they are what tells one game from another."""
    others = [seat for seat in table.seats if seat is not own]
    return _names(sorted(others, key=lambda seat: seat.player_id is None))


def _names(seats: Sequence[Seat]) -> str:
    """The list is cut short, because a message may be no larger than 4 kB."""
    names = [seat_label(seat) for seat in seats]
    if len(names) > NAMES_SHOWN:
        rest = len(names) - NAMES_SHOWN + 1
        names[NAMES_SHOWN - 1 :] = [
            ngettext("%(count)s other", "%(count)s others", rest) % {"count": rest}
        ]
    *first, last = names
    if not first:
        return last
    return gettext("%(names)s and %(name)s") % {"names": ", ".join(first), "name": last}


def _time(span: timedelta) -> str:
    """In the largest unit that fits exactly or at least twice, rounded down as the client does."""
    seconds = max(1, int(span.total_seconds()))
    size = next(each for each in (86400, 3600, 60, 1) if seconds % each == 0 or seconds >= 2 * each)
    count = seconds // size
    return {
        86400: ngettext("%(count)s day", "%(count)s days", count),
        3600: ngettext("%(count)s hour", "%(count)s hours", count),
        60: ngettext("%(count)s minute", "%(count)s minutes", count),
        1: ngettext("%(count)s second", "%(count)s seconds", count),
    }[size] % {"count": count}
