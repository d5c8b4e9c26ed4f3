"""Reading our own game records. One of an online game is replayed through the rules."""

from collections.abc import Iterator
from datetime import date, time
from io import BytesIO
from uuid import UUID

from games.codes import Code
from games.models.paper import REASON_LENGTH
from games.records import sheet as limits
from games.records.checks import Fault, check_round
from games.records.import_options import ReadOptions
from games.records.imports.files import IMPORT_IN_PARTS, Content, LargeFile, chunks_of
from games.records.imports.json_cards import replay_record
from games.records.imports.json_stream import InvalidJSON, JSONStream, ValueTooLarge
from games.records.imports.json_values import Malformed, Value
from games.records.imports.spool import SpooledGames
from games.records.paper_rules import recorded_rules
from games.records.reading import (
    CORRECT_OR_ACCEPT,
    MAX_BYTES,
    MAX_EXPORT_BYTES,
    MAX_ROWS,
    Problem,
    Progress,
    ReadGame,
    Reading,
    file_too_large,
)
from games.records.record import COLLECTION_FORMAT, FORMAT, VERSION
from games.records.sheet import Adjustment, Ending, Entry, Flag, Sheet, SheetRound, SheetSeat
from games.refusals import Refusal
from games.rules import InvalidRules, Rules
from games.rules.cards import SUITS
from games.sentences import Sentence, gettext_noop
from players.folding import NAME_LENGTH, name_fault

_POINTS = (-limits.MAX_POINTS, limits.MAX_POINTS)
_NOT_THE_FORMAT = gettext_noop('%(path)s must be "%(choices)s".')
_NOT_A_SUIT = gettext_noop("%(path)s must be C, D, H or S.")
_NOT_A_TIME = gettext_noop("%(path)s must be a time such as 19:30:00, or null.")
_NOT_A_DATE = gettext_noop("%(path)s must be a date such as 2026-03-14, or null.")
_NOT_A_UUID = gettext_noop("%(path)s must be a UUID, or null.")


def read_records(content: Content, options: ReadOptions, progress: Progress) -> Reading:
    if isinstance(content, bytes):
        content = LargeFile(content, chunks_of(BytesIO(content)), len(content))
    stream, games, problems = JSONStream(content.chunks), SpooledGames(), list[Problem]()
    try:
        for record in _records_in(stream):
            try:
                games.append(_read_game(record, options, problems))
            except Malformed as error:
                problems.append(Problem("error", error.code, error.sentence))
            progress(min(1, stream.position / content.size))
        stream.require_end()
    except InvalidJSON as error:
        message = Sentence("This is not valid JSON: %(reason)s.", reason=error.reason)
        return Reading([], [Problem("error", Code.MALFORMED_RECORD, message, line=error.line)])
    except (ValueError, RecursionError):
        message = Sentence("This is not valid JSON in UTF-8.")
        return Reading([], [Problem("error", Code.MALFORMED_RECORD, message)])
    except ValueTooLarge:
        return Reading([], [Problem("error", Code.TOO_LARGE, file_too_large())])
    except Refusal as error:
        return Reading([], [Problem("error", error.code, error.sentence)])
    return Reading(games, problems)


def _records_in(stream: JSONStream) -> Iterator[Value]:
    """The document is one record, a list of them, or a collection with its fields in any order."""
    if stream.peek() == "[":
        yield from _listed(stream, "")
        return
    document, has_games = Value({}, ""), False
    for key in stream.keys():  # noqa: SIM118
        if key == "games" and stream.peek() == "[" and document["format"].raw != FORMAT:
            has_games = True
            yield from _listed(stream, key)
        else:
            document.raw[key] = stream.value()
            if not has_games and stream.position > MAX_BYTES:
                raise ValueTooLarge
            if has_games and key not in ("format", "version"):
                del document.raw[key]
    if not has_games and document["format"].raw != COLLECTION_FORMAT:
        yield document
        return
    document["format"].choice([COLLECTION_FORMAT], _NOT_THE_FORMAT)
    _require_known_version(document)
    if not has_games:
        document["games"].items(0, MAX_ROWS)


def _listed(stream: JSONStream, path: str) -> Iterator[Value]:
    for index in stream.items():
        if index == MAX_ROWS or stream.position > MAX_EXPORT_BYTES:
            message = Sentence(
                "A file holds at most %(most)s games and %(megabytes)s MB.",
                most=MAX_ROWS,
                megabytes=MAX_EXPORT_BYTES // 2**20,
            )
            raise Refusal(Code.TOO_LARGE, message.then(IMPORT_IN_PARTS))
        yield Value(stream.value(), f"{path}[{index}]")


def _require_known_version(record: Value) -> None:
    if record["version"].integer(1, 10**6) > VERSION:
        refusal = gettext_noop("%(path)s is newer than the %(version)s that this server reads.")
        raise record["version"].refuse(refusal, version=VERSION)


def _read_game(record: Value, options: ReadOptions, problems: list[Problem]) -> ReadGame:
    record["format"].choice([FORMAT], _NOT_THE_FORMAT)
    _require_known_version(record)
    if record["status"].raw not in (None, "finished"):
        raise record["status"].refuse(
            gettext_noop("%(path)s is not finished. Only finished games can be imported.")
        )
    most = limits.MAX_TOTALS if record["rounds"].raw == [] else limits.MAX_PLAYERS
    seats = record["seats"].items(limits.MIN_PLAYERS, most)
    rounds = record["rounds"].items(0, limits.MAX_ROUNDS)
    start_time = record["start_time"].parsed(time.fromisoformat, _NOT_A_TIME)
    sheet = Sheet(
        rules=_read_rules(record["rules"]),
        seats=[_read_seat(seat, has_rounds=bool(rounds)) for seat in seats],
        rounds=[_read_round(round, len(seats)) for round in rounds],
        decks=record["decks"].optional_integer(1, limits.MAX_DECKS) or 1,
        played_on=record["played_on"].parsed(date.fromisoformat, _NOT_A_DATE),
        start_time=start_time and start_time.replace(tzinfo=None),
    )
    sheet.played_on = sheet.played_on or options.played_on
    _read_seating(sheet, record["seating"])
    _read_hand_sizes(sheet, record["hand_sizes"])
    if record["adjustments"].raw is not None:
        sheet.adjustments = [
            _read_adjustment(adjustment, sheet)
            for adjustment in record["adjustments"].items(0, limits.MAX_ROUNDS)
        ]
    game = ReadGame(
        limits.with_distinct_names(sheet), record_id=record["id"].parsed(UUID, _NOT_A_UUID)
    )
    game.voided = bool(record["voided"].optional_boolean())
    if record["kind"].raw == "online" or any(round["hands"].raw is not None for round in rounds):
        replay_record(record, game)
    else:
        problems += _flag_rounds(sheet, rounds, options)
    if not rounds:
        for adjustment in sheet.adjustments:
            seat = sheet.seats[adjustment.seat]
            seat.total = (seat.total or 0) - adjustment.points
    for seat_record, total in zip(seats, sheet.totals(), strict=True):
        if seat_record["total"].raw not in (None, total):
            refusal = gettext_noop("%(path)s is not the %(total)s that the rounds add up to.")
            raise seat_record["total"].refuse(refusal, total=total)
    return game


def _read_rules(rules: Value) -> Rules:
    try:
        return recorded_rules(rules.mapping())
    except InvalidRules as error:
        refusal = gettext_noop("%(path)s are not valid. %(reasons)s")
        raise rules.refuse_rules(refusal, error) from None


def _read_seat(seat: Value, *, has_rounds: bool) -> SheetSeat:
    name = seat["name"].text(NAME_LENGTH)
    if fault := name_fault(name):
        raise Malformed(Sentence("%(path)s is not a name.", path=seat["name"].path).then(fault))
    total = None if has_rounds else seat["total"].integer(*_POINTS)
    return SheetSeat(name, total, bool(seat["absent"].optional_boolean()))


def _read_round(round: Value, seats: int) -> SheetRound:
    def column(name: str) -> list[Value]:
        values = round[name]
        return Value([None] * seats if values.raw is None else values.raw, values.path).items(
            seats, seats
        )

    entries: list[Entry | None] = []
    for bid, tricks, made, score in zip(
        *map(column, ("bids", "tricks_won", "made", "scores")), strict=True
    ):
        entry = Entry(
            bid.optional_integer(0, limits.MAX_CARDS),
            tricks.optional_integer(0, limits.MAX_CARDS),
            made.optional_boolean() if None in (bid.raw, tricks.raw) else None,
            score.optional_integer(*_POINTS),
        )
        entries.append(None if entry == Entry() else entry)
    if not any(entries):
        raise round.refuse(gettext_noop("%(path)s has nothing written in it."))
    return SheetRound(
        round["cards"].optional_integer(1, limits.MAX_CARDS),
        entries,
        round["dealer"].optional_integer(0, seats - 1),
        None if round["trump"].raw is None else round["trump"].choice(list(SUITS), _NOT_A_SUIT),
    )


def _read_seating(sheet: Sheet, seating: Value) -> None:
    if seating.raw is None:
        return
    count = len(sheet.seats)
    order = [seat.integer(0, count - 1) for seat in seating.items(count, count)]
    if len(set(order)) < count:
        raise seating.refuse(gettext_noop("%(path)s must name every seat once."))
    sheet.seating = [] if order == sorted(order) else order


def _read_hand_sizes(sheet: Sheet, sizes: Value) -> None:
    sheet.hand_sizes = [round.cards for round in sheet.rounds]
    if sizes.raw is not None and sheet.rounds:
        planned = sizes.items(len(sheet.rounds), limits.MAX_ROUNDS)[len(sheet.rounds) :]
        sheet.hand_sizes += [size.optional_integer(1, limits.MAX_CARDS) for size in planned]
        sheet.ending = Ending.STOPPED if planned else Ending.NONE


def _read_adjustment(adjustment: Value, sheet: Sheet) -> Adjustment:
    return Adjustment(
        adjustment["seat"].integer(0, len(sheet.seats) - 1),
        adjustment["points"].integer(*_POINTS),
        adjustment["reason"].text(REASON_LENGTH),
        adjustment["round"].optional_integer(1, limits.MAX_ROUNDS),
    )


def _flag_rounds(sheet: Sheet, rounds: list[Value], options: ReadOptions) -> list[Problem]:
    """A fault that the record itself flags was accepted once, and is accepted again."""
    problems = []
    for number, (round, record) in enumerate(zip(sheet.rounds, rounds, strict=True), 1):
        if sheet.scores(number) is None:
            raise record["scores"].refuse(
                gettext_noop("%(path)s lack a score that the rules cannot work out.")
            )
        flags = [] if record["flags"].raw is None else [f.raw for f in record["flags"].items(0, 20)]
        round.flags = [flag for flag in Flag if flag in flags]
        recorded = set(round.flags)
        verdict = check_round(sheet, number, recorded | options.accepted_flags)
        for fault in verdict.refused:
            message = _with_path(fault, record).then(CORRECT_OR_ACCEPT)
            problems.append(Problem("error", fault.code, message))
        for fault in verdict.accepted:
            if fault.flag not in recorded:
                problems.append(Problem("warning", fault.code, _with_path(fault, record)))
    return problems


def _with_path(fault: Fault, round: Value) -> Sentence:
    values = {**fault.message.values, "path": round.path, "fault": fault.message}
    return Sentence("%(path)s: %(fault)s", **values)
