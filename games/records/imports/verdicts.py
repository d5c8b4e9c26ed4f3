"""Deciding whether each game of a file is new, unchanged or changed, and what to do with it."""

from collections.abc import Collection
from dataclasses import replace

from games.codes import Code
from games.records.import_options import CHANGED, CHOICES
from games.records.imports.cast import MatchedBy
from games.records.imports.likeness import same_apart_from_key, same_play
from games.records.imports.outcome import Action, Caution, Outcome, State, Verdict
from games.records.imports.pairing import Pairing
from games.records.imports.stored_games import StoredGame
from games.records.reading import Level, Problem
from games.sentences import Sentence

_CAUTIONS = {
    Caution.EDITED: Sentence("The stored game was corrected by hand since."),
    Caution.LESS_DETAIL: Sentence("The stored game has rounds, which this one would remove."),
    Caution.LEFT_BEFORE: Sentence("It was left as it is at an earlier upload."),
    Caution.LOCKED: Sentence(
        "It cannot be corrected here: its season is closed, it is in another league, or it is no "
        "finished sheet."
    ),
}


def caution_sentence(caution: str) -> Sentence:
    return _CAUTIONS[Caution(caution)]


def judge(outcome: Outcome, pairing: Pairing) -> None:
    """Give each paired game its state."""
    for at, stored in pairing.pairs.items():
        outcome.verdicts[at] = _verdict(outcome, at, stored)


def _verdict(outcome: Outcome, at: int, stored: StoredGame) -> Verdict:
    outline = outcome.outlines[at]
    unchanged = Verdict(State.UNCHANGED, Action.LEAVE, stored)
    same_date = outcome.written_date(at) in (None, stored.played_on)
    same_date &= stored.played_on is not None or outline.played_on is None
    same_result = same_date and outcome.cast.result(outline) == stored.result
    as_before = replace(unchanged, is_edited=not same_result)
    if stored.source is None or outline.is_online or outline.record_id == stored.id:
        return as_before
    if same_result and (outline.key == stored.key or not outline.rounds):
        return unchanged
    sheet, current = outcome.game(at).sheet, stored.sheet()
    imported = stored.as_imported(current)
    if outline.key == stored.key:
        if same_apart_from_key(sheet, imported) and not _is_matched_anew(outcome, at, stored):
            return as_before
    elif imported.rounds or not sheet.rounds:
        if same_date and same_play(sheet, current):
            return unchanged
        is_dated_as_then = outcome.written_date(at) in (None, imported.played_on)
        if is_dated_as_then and same_play(sheet, imported):
            return replace(unchanged, is_edited=True)
    caution = None
    if imported.played_on != current.played_on or not same_play(imported, current):
        caution = Caution.EDITED
    elif current.rounds and not sheet.rounds:
        caution = Caution.LESS_DETAIL
    elif outline.key in stored.left_keys:
        caution = Caution.LEFT_BEFORE
    return Verdict(State.CHANGED, Action.LEAVE, stored, caution)


def _is_matched_anew(outcome: Outcome, at: int, stored: StoredGame) -> bool:
    cast = outcome.cast
    return any(
        cast.matched_by.get(cast.folded[name]) == MatchedBy.GIVEN
        and cast[name].key not in stored.result
        for name in outcome.outlines[at].names
    )


def choose_actions(outcome: Outcome, locked: Collection[object]) -> None:
    """`locked` has the ids of the stored games that the destination does not let a file correct."""
    options = outcome.options
    for at, verdict in enumerate(outcome.verdicts):
        if verdict.state != State.CHANGED or verdict.stored is None:
            continue
        is_locked = verdict.stored.id in locked or not verdict.stored.is_editable
        caution = Caution.LOCKED if is_locked else verdict.caution
        action = Action(options.changed or Action.LEAVE)
        if caution and action == Action.CORRECT:
            action = Action.LEAVE
        action = Action(options.choices.get(str(at), action))
        outcome.verdicts[at] = replace(verdict, action=action, caution=caution)


def problems_of(outcome: Outcome, pairing: Pairing) -> list[Problem]:
    tables = {(stored.played_on, frozenset(stored.result)) for stored in pairing.unpaired()}
    has_news = len(pairing.pairs) < len(outcome.outlines)
    problems = []
    for at, (outline, verdict) in enumerate(zip(outcome.outlines, outcome.verdicts, strict=True)):
        level: Level = "warning"
        stored, code, message = verdict.stored, Code.STORED_DIFFERENTLY, None
        if stored is None:
            if tables and (outline.played_on, frozenset(outcome.cast.result(outline))) in tables:
                code, message = Code.SIMILAR_GAME, _SIMILAR
        elif verdict.state == State.CHANGED:
            is_old_version = outline.key in stored.earlier_keys + stored.left_keys
            if at not in pairing.equal or is_old_version:
                code = Code.SIMILAR_GAME
            if verdict.caution == Caution.LOCKED and verdict.action == Action.CORRECT:
                level = "error"
            message = _changed(at, verdict, stored)
        else:
            message = _stays(outcome, at, stored, has_news=has_news)
        if message is not None:
            problems.append(outline.problem(level, code, message))
    for index in outcome.options.choices:
        if int(index) >= len(outcome.outlines) and not outcome.reading.refused:
            message = Sentence(
                "The option %(option)s names game %(index)s, which the file does not have.",
                option=CHOICES.term,
                index=int(index),
            )
            problems.append(Problem("error", Code.INVALID, message))
    return problems


_SIMILAR = Sentence("A game of these players on this date is stored with other totals.").then(
    Sentence("If this one corrects it, cancel the other.").on_screen(
        Sentence("If this one corrects it, void the other.")
    )
)


def _changed(at: int, verdict: Verdict, stored: StoredGame) -> Sentence:
    message = Sentence("This is a changed version of a stored game.", index=at, game_id=stored.id)
    if verdict.caution:
        message = message.then(_CAUTIONS[verdict.caution])
    if verdict.caution == Caution.LOCKED and verdict.action != Action.ADD:
        return message
    if verdict.action == Action.CORRECT:
        return message.then(Sentence("Importing it corrects that game."))
    if verdict.action == Action.ADD:
        return message.then(Sentence("Importing it adds a second game."))
    option = CHOICES.set_to(f"{at}=correct") if verdict.caution else CHANGED.set_to("correct")
    advice = Sentence("It is skipped. To correct the stored game, use %(option)s.", option=option)
    return message.then(advice.on_screen(Sentence("It is skipped.")))


def _stays(outcome: Outcome, at: int, stored: StoredGame, *, has_news: bool) -> Sentence | None:
    outline = outcome.outlines[at]
    # In a growing file without dates, the option's date is meant for the new games only.
    is_date_ignored = outline.played_on != stored.played_on and not has_news
    if (
        is_date_ignored
        or outcome.cast.result(outline) != stored.result
        or (outcome.written_date(at) not in (None, stored.played_on))
    ):
        fault = Sentence(
            "This game is stored already, with another date, names or totals, and stays so."
        )
    elif outline.rounds and not stored.has_rounds:
        fault = Sentence("This game is stored already, by its totals alone, and stays so.")
    else:
        return None
    remedy = Sentence(
        "To replace it, cancel game %(game_id)s and import again.", game_id=stored.id
    ).on_screen(Sentence("To change it, correct the stored game."))
    return fault.then(remedy)
