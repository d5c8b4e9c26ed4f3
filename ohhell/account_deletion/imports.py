"""Copies of a name in imports: their reports and files, and what is remembered from them."""

from collections.abc import Iterator, Mapping
from typing import Any

from django.db.models import Q, QuerySet

from games.models import ClaimStatus, Import, RememberedName, RememberedReading
from games.records.imports import files
from games.records.reading import MAX_BYTES
from games.stored_sentences import with_texts
from ohhell.account_deletion.leaver import Leaver
from ohhell.account_deletion.names import Names
from players.models import Player
from players.steps import read_in_steps

# The fields of a report that hold a name, or text from the file. The others hold codes and ids.
_NAMES = {"name", "player", "suggestion", "known_names"}
_TEXTS = {"params", "where", "sheet", "column", "heading", "text"}
_SENTENCES = {"message", "on_screen", "description"}


def delete_own_imports(player: Player) -> None:
    files.discard_imports(Import.with_hidden.filter(owner=player))
    for model in (RememberedName, RememberedReading):
        model.objects.filter(owner=player).delete()


def remove_name_from_imports(leaver: Leaver, theirs: Q) -> None:
    """`theirs` selects the rows of the people and leagues that know the leaver."""
    remembered = _remembered_as(leaver.player)
    names = leaver.names.with_aliases(remembered.values_list("written", flat=True))
    remembered.delete()
    rows = RememberedName.objects.filter(theirs, member=None).values_list("id", "written")
    RememberedName.objects.filter(id__in=[id for id, name in rows if name in leaver.names]).delete()
    for reading in RememberedReading.objects.filter(theirs):
        if _without(reading.layout, names) != reading.layout:
            RememberedReading.objects.filter(id=reading.id).update(layout=None)
    # One at a time, because a report can be megabytes.
    for job in read_in_steps(Import.objects.filter(theirs).order_by("id").defer("plan"), 1):
        aliases = _names_in_report(job.report, leaver.player) if job.report else ()
        _remove_from_import(job, names.with_aliases(aliases))


def _remembered_as(player: Player) -> QuerySet[RememberedName]:
    claimed = player.name_claims.filter(status=ClaimStatus.CONFIRMED).values("written")
    own = Q(member__in=player.memberships.all()) | Q(player=player) | Q(player__in=claimed)
    return RememberedName.objects.filter(own)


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


def _remove_from_import(job: Import, names: Names) -> None:
    report = job.report or {}
    matches = report.get("matched_names", [])
    names = names.with_aliases(each["name"] for each in matches if each["player"] in names)
    seats = [seat for game in report.get("games", []) for seat in game["seats"]]
    names = names.sparing(seat["name"] for seat in seats if seat["name"] not in names)
    options = _without(job.options, names)
    if same := job.options.get("same"):
        options["same"] = {
            written: meant
            for written, meant in same.items()
            if written not in names and meant not in names
        }
    cleaned = _without(report, names)
    # Every preview of a league lists all its members, whoever is in the file.
    in_report = {**cleaned, "known_names": None} != {**report, "known_names": None}
    row = Import.objects.filter(id=job.id)
    row.update(options=options, file_name=names.removed_from(job.file_name))
    # A job may have been read again meanwhile, and must not get its earlier report back.
    if cleaned != report:
        row.filter(run=job.run).update(report=cleaned)
    if job.dry_run and job.has_file and (in_report or _may_be_in_file(job, names)):
        files.drop_files(row)


def _may_be_in_file(job: Import, names: Names) -> bool:
    """Only a text file can be searched. Of any other, the report must tell in full."""
    if job.size > MAX_BYTES:
        return True
    content = b"".join(files.kept_chunks(job))
    if b"\0" in content:
        return job.report is None or job.report["games_read"] > len(job.report["games"])
    text = content.decode(errors="replace")
    return names.removed_from(text) != text


def _without(value: Any, names: Names, key: str = "") -> Any:
    if key in _SENTENCES:
        return with_texts(value, names.removed_from)
    if key in _TEXTS:
        return names.removed_from_values(value)
    match value:
        case dict():
            return {name: _without(item, names, name) for name, item in value.items()}
        case list():
            return [_without(item, names, key) for item in value]
        case str() if key in _NAMES:
            return names.replaced(value)
    return value
