"""Copies of a name in other people's import reports, uploads and queued mail."""

from collections.abc import Iterator, Mapping
from typing import Any

from django.db.models import Q, QuerySet

from games.leagues.models import League, Upload
from games.models import Game, Import, Seat
from ohhell.account_deletion.leaver import Leaver
from ohhell.account_deletion.names import Names
from players.models import Membership, OutgoingMail, Player


def remove_name_from_copies(leaver: Leaver) -> None:
    """Only for people who share a game or a club with them. Anyone else means a namesake."""
    people, names = _acquaintances(leaver), leaver.names
    leagues = League.objects.filter(club__in=leaver.clubs)
    theirs = Q(owner__in=people) | Q(league_id__in=leagues.values("id"))
    for job in Import.objects.filter(theirs, report__isnull=False).defer("content").iterator():
        if report := job.report:
            aliases = _names_in_report(report, leaver.player)
            _remove_from_import(job, report, names.with_aliases(aliases))
    for mail in OutgoingMail.objects.filter(user__player__in=people):
        if (context := _with_names_replaced(mail.context, names)) != mail.context:
            OutgoingMail.objects.filter(id=mail.id).update(context=context)
    for upload in Upload.objects.filter(league__in=leagues).iterator(chunk_size=1):
        text = f"{upload.name}\n{bytes(upload.content).decode(errors='replace')}"
        if names.removed_from(text) != text:
            upload.delete()


def _acquaintances(leaver: Leaver) -> QuerySet[Player]:
    games = Game.objects.of(leaver.player)
    seated = Seat.objects.filter(game__in=games).order_by().values("player")
    scoring = Game.scorers.through.objects.filter(game__in=games).values("player")
    fellows = Membership.objects.filter(club__in=leaver.clubs).order_by().values("player")
    return Player.objects.filter(id__in=seated.union(scoring, fellows))


def _names_in_report(report: Mapping[str, Any], player: Player) -> Iterator[str]:
    """What the file calls the player, who may have changed their name since."""
    pairs = zip(report["details"], report["games"], strict=True)
    read = {details["game_id"]: game["seats"] for details, game in pairs if details["game_id"]}
    for seat in player.seats.filter(game__in=list(read)):
        written = read[str(seat.game_id)]
        same_total = [each for each in written if each["total"] == seat.total]
        if len(same_total) > 1:
            same_total = [each for each in written[seat.number :][:1] if each in same_total]
        yield from (each["name"] for each in same_total)


def _remove_from_import(job: Import, report: Mapping[str, Any], names: Names) -> None:
    seats = [seat for game in report["games"] for seat in game["seats"]]
    names = names.sparing(seat["name"] for seat in seats if seat["name"] not in names)
    for seat in seats:
        seat["name"] = names.replaced(seat["name"])
    for entry in (*report["details"], *report["problems"]):
        for key in entry.keys() & {"message", "params", "where", "sheet", "column"}:
            entry[key] = names.removed_from_values(entry[key])
    if same := job.options.get("same"):
        job.options["same"] = {
            written: meant
            for written, meant in same.items()
            if written not in names and meant not in names
        }
    Import.objects.filter(id=job.id).update(report=report, options=job.options)


def _with_names_replaced(context: Mapping[str, Any], names: Names) -> dict[str, Any]:
    """Ids and times stay, because a name such as "12" would be found in them."""
    return {
        key: value if key.endswith(("_id", "_at")) else names.removed_from_values(value)
        for key, value in context.items()
    }
