"""A game's events as sentences. They use only `Event.data`, which is what a spectator sees."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from games.bots import EASY, EXPERT, NORMAL, STRONG
from games.events.types import RESTORE, VOID
from games.local_forms import LocalForms
from games.models import Absence, Action, Event, EventType, MadeBy, Vote

SENTENCES: dict[str, str] = {
    EventType.PLAYER_JOINED: gettext_noop("%(name)s took seat %(seat)s."),
    EventType.PLAYER_LEFT: gettext_noop("The player in seat %(seat)s left."),
    EventType.BOT_ADDED: gettext_noop("A bot took seat %(seat)s: %(bot)s."),
    EventType.BOT_REMOVED: gettext_noop("The bot in seat %(seat)s was removed."),
    EventType.HOST_CHANGED: gettext_noop("The player in seat %(seat)s became the host."),
    EventType.INVITATIONS_CHANGED: gettext_noop("Who is invited changed."),
    EventType.GAME_STARTED: gettext_noop("The game started."),
    EventType.ROUND_STARTED: gettext_noop("%(dealer)s dealt round %(round)s."),
    EventType.TURN_STARTED: gettext_noop("%(name)s is to move."),
    EventType.DEADLINE_EXTENDED: gettext_noop("The deadline moved to %(deadline)s."),
    EventType.PLAYER_ABSENT: gettext_noop("A bot took over from %(name)s (%(absence)s): %(bot)s."),
    EventType.PLAYER_RETURNED: gettext_noop("%(name)s came back."),
    EventType.GAME_SUSPENDED: gettext_noop("Every person is away, so the game waits."),
    EventType.GAME_RESUMED: gettext_noop("The game goes on."),
    EventType.BID_MADE: gettext_noop("%(name)s bid %(bid)s."),
    EventType.CARD_PLAYED: gettext_noop("%(name)s played %(card)s."),
    EventType.TRICK_WON: gettext_noop("%(winner)s won the trick."),
    EventType.ROUND_FINISHED: gettext_noop("Round %(round)s finished. Totals: %(totals)s."),
    EventType.VOTE_CAST: gettext_noop("%(name)s withdrew their vote."),
    EventType.ROUNDS_CHANGED: gettext_noop("Nobody has stopped the game, so it goes on."),
    EventType.SHEET_CHANGED: gettext_noop("The sheet changed: %(action)s."),
    EventType.SHARING_CHANGED: gettext_noop("Who can see the game changed."),
    EventType.GAME_FINISHED: gettext_noop("The game finished. Totals: %(totals)s."),
    EventType.GAME_CANCELLED: gettext_noop("The game was cancelled."),
}
# With a vote, these take the place of the event's sentence above.
VOTES: dict[str, str] = {
    Vote.STOP: gettext_noop("%(name)s voted to stop after this round."),
    Vote.GO_ON: gettext_noop("%(name)s voted to play more rounds."),
}
AGREEMENTS: dict[str, str] = {
    Vote.STOP: gettext_noop("The table agreed to stop after this round."),
    Vote.GO_ON: gettext_noop("The table agreed to play more rounds."),
}
BOT_LABELS = {
    EASY: gettext_noop("Easy bot"),
    NORMAL: gettext_noop("Normal bot"),
    STRONG: gettext_noop("Strong bot"),
    EXPERT: gettext_noop("Expert bot"),
}
_CANCEL_REASONS = {
    "host": gettext_noop("The host cancelled it."),
    "scorer": gettext_noop("A scorer cancelled it."),
    "expired": gettext_noop("It waited too long for players."),
    "abandoned": gettext_noop("Everyone left the game."),
    "lapsed": gettext_noop("Nobody came back to it."),
    "voided": gettext_noop("An organiser voided it."),
    "tournament_closed": gettext_noop("Its tournament closed."),
}
_CLUB_ACTIONS = {VOID: gettext_noop("Voided"), RESTORE: gettext_noop("Restored")}


def event_sentences(event: Event, names: Sequence[str]) -> str:
    """What happened. `names` are the players' names by seat."""
    data = event.data
    sentences = [_(_template(event)) % _shown_values(event, names)]
    if event.type == EventType.ROUNDS_CHANGED:
        count = len(data["hand_sizes"])
        length = ngettext(
            "The game now has %(count)s round.", "The game now has %(count)s rounds.", count
        )
        sentences.append(length % {"count": count})
    if event.type == EventType.GAME_CANCELLED:
        sentences.append(_(_CANCEL_REASONS[data["reason"]]))
    if forfeited := [names[seat] for seat in data.get("forfeited", ())]:
        sentences.append(_("Mostly played by a bot: %(names)s.") % {"names": ", ".join(forfeited)})
    if event.type == EventType.GAME_FINISHED and data.get("voided"):
        sentences.append(_("It does not count."))
    if data.get("made_by", MadeBy.PLAYER) != MadeBy.PLAYER:
        sentences.append(_("Chosen by: %(chooser)s.") % {"chooser": MadeBy(data["made_by"]).label})
    if event.type == EventType.TURN_STARTED and data["deadline"]:
        sentences.append(_("The deadline is %(deadline)s.") % {"deadline": _time(data["deadline"])})
    return " ".join(sentences)


def _template(event: Event) -> str:
    if vote := event.data.get("vote"):
        return VOTES[vote]
    if agreed := event.data.get("agreed"):
        return AGREEMENTS[agreed]
    return SENTENCES[event.type]


def _shown_values(event: Event, names: Sequence[str]) -> dict[str, Any]:
    """The event's data with names for seats, and labels for the values that the API uses."""
    data, shown = event.data, dict(event.data)
    if "seat" in data:
        shown["seat"] = data["seat"] + 1
        shown["name"] = str(event.player) if event.player else names[data["seat"]]
    for role in data.keys() & {"dealer", "winner"}:
        shown[role] = names[data[role]]
    if "totals" in data:
        shown["totals"] = ", ".join(map(str, data["totals"]))
    if "bot" in data:
        shown["bot"] = _(BOT_LABELS[data["bot"]])
    if data.get("action") in _CLUB_ACTIONS:
        shown["action"] = _(_CLUB_ACTIONS[data["action"]])
    elif "action" in data:
        shown["action"] = Action(data["action"]).label
    if event.type == EventType.PLAYER_ABSENT:
        shown["absence"] = Absence(data["reason"]).label
    if event.type == EventType.DEADLINE_EXTENDED:
        shown["deadline"] = _time(data["deadline"])
    return shown


def _time(timestamp: str) -> str:
    moment = datetime.fromisoformat(timestamp)
    return f"{LocalForms().day(moment.date())} {moment:%H:%M:%S}"
