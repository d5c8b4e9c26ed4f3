"""An import's file: how large it may be, and keeping it in the database."""

import json
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import IO, Any, TypeAlias

from django.db.models import QuerySet
from django.utils import timezone

from games.codes import Code
from games.models import Import, ImportedGame, ImportPart, RememberedName
from games.models.imports import FILE_NAME_LENGTH
from games.records.imports.text import storable
from games.records.reading import MAX_BYTES, MAX_EXPORT_BYTES
from games.records.record import FORMAT
from games.refusals import TooLarge
from games.sentences import Sentence
from players.models import Batch
from players.steps import ROWS_AT_ONCE, delete_in_steps, short_step, update_in_steps

PART_BYTES = 2**20
_PARTS_AT_ONCE = 4
START_BYTES = 64 * 1024
"""How much of a file tells whether it is an export."""
IMPORT_IN_PARTS = Sentence("Export the games in parts, and import each.")


@dataclass(frozen=True)
class LargeFile:
    """A file that is read once and never held whole, as one over `MAX_BYTES` must be."""

    start: bytes
    chunks: Iterator[bytes]
    """All of it, from the start."""
    size: int


Content: TypeAlias = bytes | LargeFile


def content_of(chunks: Iterator[bytes], size: int) -> Content:
    """`size` is only for reporting progress."""
    held, count = [], 0
    for chunk in chunks:
        held.append(chunk)
        if (count := count + len(chunk)) > MAX_BYTES:
            return LargeFile(held[0][:START_BYTES], chain(held, chunks), size)
    return b"".join(held)


def chunks_of(file: IO[bytes]) -> Iterator[bytes]:
    return iter(partial(file.read, PART_BYTES), b"")


def looks_like_json(data: bytes) -> bool:
    start = (
        data[:2000].decode(json.detect_encoding(data[:4]), errors="ignore").lstrip("\ufeff \t\r\n")
    )
    return start.startswith("{") or start.replace("[", "", 1).lstrip().startswith("{")


def names_our_format(start: bytes) -> bool:
    """Dropping the NULs finds the name in UTF-16 too, in which an editor may have saved it."""
    return f'"{FORMAT}'.encode() in start.replace(b"\0", b"")


def most_bytes_for(start: bytes) -> int:
    is_export = looks_like_json(start) and names_our_format(start[:START_BYTES])
    return MAX_EXPORT_BYTES if is_export else MAX_BYTES


def over_the_limit(most_bytes: int) -> TooLarge:
    message = Sentence(
        "The file is over the limit of %(megabytes)s MB.",
        megabytes=most_bytes // 2**20,
        most_bytes=most_bytes,
    )
    if most_bytes > MAX_BYTES:
        message = message.then(IMPORT_IN_PARTS)
    return TooLarge(Code.BODY_TOO_LARGE, message)


def require_within_limit(file: IO[bytes], size: int) -> None:
    most_bytes = most_bytes_for(file.read(START_BYTES))
    file.seek(0)
    if size > most_bytes:
        raise over_the_limit(most_bytes)


def name_to_store(name: str) -> str:
    return str(storable(name))[:FILE_NAME_LENGTH]


def keep_file(job: Import, chunks: Iterable[bytes]) -> None:
    for number, chunk in enumerate(chunks):
        data = zlib.compress(chunk, 1)
        with short_step():
            ImportPart.objects.create(job=job, number=number, data=data)


def kept_chunks(job: Import) -> Iterator[bytes]:
    """A query for each part, so that no cursor stays open while the file is read."""
    for part_id in job.parts.order_by("number").values_list("id", flat=True):
        for data in job.parts.filter(id=part_id).values_list("data", flat=True):
            yield zlib.decompress(data)


def drop_files(jobs: QuerySet[Import]) -> None:
    """With the preview's copy of the cells. A large file's parts are left to `clear_away`."""
    kept = jobs.filter(has_file=True)
    for import_id in list(kept.order_by("id").values_list("id", flat=True)):
        with short_step():
            for job in kept.filter(id=import_id).select_for_update().only("report", "size"):
                report = job.report and {**job.report, "preview": []}
                Import.objects.filter(id=job.id).update(has_file=False, plan=None, report=report)
                delete_parts_if_few(job)


def delete_parts_if_few(job: Import) -> None:
    if job.size <= _PARTS_AT_ONCE * PART_BYTES:
        job.parts.only("id").delete()


def discard_imports(jobs: QuerySet[Import]) -> None:
    """Delete imports, but not their games, quickly enough for the caller's transaction.

    One with many rows is emptied and hidden, and left to `clear_away`.
    """
    now = timezone.now()
    unshown = Batch.objects.filter(id__in=jobs.values("batch"), state=Batch.State.OPEN)
    unshown.update(state=Batch.State.ABANDONED, wake_at=now)
    for job in jobs.order_by("id").only("id"):
        row = Import.with_hidden.filter(id=job.id)
        versions = ImportedGame.with_hidden.filter(job=job)
        if job.parts.all()[_PARTS_AT_ONCE:].exists() or versions[ROWS_AT_ONCE:].exists():
            emptied: dict[str, Any] = dict.fromkeys(("owner", "report", "plan", "wake_at"))
            row.update(**emptied, file_name="", options={}, has_file=False, discard_at=now)
        else:
            row.only("id").delete()


def clear_away() -> None:
    """Delete what `drop_files` and `discard_imports` left, and uploads that never arrived."""
    with_parts = Import.objects.filter(id__in=ImportPart.objects.values("job"))
    for job in with_parts.filter(has_file=False).only("id"):
        delete_in_steps(job.parts.all(), _PARTS_AT_ONCE)
    for job in Import.with_hidden.filter(discard_at__lte=timezone.now()).only("id"):
        delete_in_steps(job.parts.all(), _PARTS_AT_ONCE)
        for model in (ImportedGame, RememberedName):
            update_in_steps(model.with_hidden.filter(job=job), job=None)
        with short_step():
            job.delete()
