"""Free text. What the person wrote is removed, and so is their name from what others wrote."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeAlias

from django.contrib.admin.models import ADDITION, LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import Q, QuerySet

from games.leagues.models import Dispute, Result
from games.models import Adjustment, Game, Revision
from games.models.paper import REASON_LENGTH
from ohhell.account_deletion.leaver import Leaver
from players.admin_history import entries_about

# An adjustment must have a reason. This one is stored, so it is not translated.
REMOVED_REASON = "(removed)"

_Key: TypeAlias = tuple[int, int, str, int | None]
"""An adjustment's seat, points, reason and round."""


def remove_club_reasons(leaver: Leaver) -> None:
    """Void reasons and answers have no author, but the log and the history quote them."""
    for entry in _log_entries(leaver, Result):
        _blank_if_quoted(Result.objects.filter(id=entry.object_id), "void_reason", entry)
        _blank_if_quoted(Dispute.objects.filter(result=entry.object_id), "answer", entry)
    for entry in _log_entries(leaver, Dispute):
        _blank_if_quoted(Dispute.objects.filter(id=entry.object_id), "answer", entry)
    own = Revision.objects.filter(author=leaver.player, game__result__voided=True)
    for game_id, reason in own.exclude(reason="").values_list("game", "reason"):
        Result.objects.filter(game=game_id, void_reason=reason).update(void_reason="")
    results = Result.objects.filter(season__league__club__in=leaver.clubs)
    _remove_name(results, "void_reason", leaver)
    for field in ("reason", "answer"):
        _remove_name(Dispute.objects.filter(result__in=results), field, leaver)


def remove_sheet_reasons(leaver: Leaver) -> None:
    games = leaver.games
    Revision.objects.filter(author=leaver.player).update(reason="", fingerprint="")
    _remove_name(Revision.objects.filter(game__in=games), "reason", leaver)
    now = Adjustment.objects.filter(game__in=games).values("game")
    earlier = _changing_adjustments().filter(game__in=games).values("game")
    for game in Game.objects.filter(Q(id__in=now) | Q(id__in=earlier)):
        _remove_from_adjustments(game, leaver)


def _log_entries(leaver: Leaver, model: type[Result] | type[Dispute]) -> QuerySet[LogEntry]:
    kind = ContentType.objects.get_for_model(model)
    return LogEntry.objects.filter(user=leaver.user, content_type=kind)


def _blank_if_quoted(rows: QuerySet[Any], field: str, entry: LogEntry) -> None:
    for pk, text in rows.values_list("pk", field):
        if text and entry.change_message.endswith(f" {text}"):
            rows.filter(pk=pk).update(**{field: ""})


def _remove_name(rows: QuerySet[Any], field: str, leaver: Leaver) -> None:
    for pk, text in rows.filter(leaver.names.perhaps_in(field)).values_list("pk", field):
        rows.filter(pk=pk).update(**{field: _without_name(text, leaver)})


def _without_name(text: str, leaver: Leaver) -> str:
    return leaver.names.removed_from(text)[:REASON_LENGTH]


def _changing_adjustments() -> QuerySet[Revision]:
    return Revision.objects.filter(changes__icontains='"adjustments"')


def _remove_from_adjustments(game: Game, leaver: Leaver) -> None:
    """In the history too, or an undo would bring the text back."""
    rows = {
        row: (row.seat.number, row.points, row.reason, row.round_number)
        for row in game.adjustments.select_related("seat")
    }
    history = [
        (revision, change)
        for revision in _changing_adjustments().filter(game=game).order_by("number")
        for change in revision.changes
        if change["part"] == "adjustments"
    ]
    own = _authorship(game, rows.values(), history, leaver)

    def new_reason(key: _Key) -> str:
        return REMOVED_REASON if own.get(key) else _without_name(key[2], leaver)

    for row, key in rows.items():
        Adjustment.objects.filter(id=row.id).update(reason=new_reason(key))
    for revision, change in history:
        for adjustment in (*change["before"], *change["after"]):
            adjustment["reason"] = new_reason(_key(adjustment))
        revision.save(update_fields=["changes"])


def _authorship(
    game: Game,
    current: Iterable[_Key],
    history: Sequence[tuple[Revision, Mapping[str, Any]]],
    leaver: Leaver,
) -> dict[_Key, bool]:
    """For each adjustment that the game ever had, whether the leaver wrote its reason."""
    first = map(_key, history[0][1]["before"]) if history else current
    own = dict.fromkeys(first, _entered(game, leaver))
    for revision, change in history:
        before, after = ({_key(each) for each in change[side]} for side in ("before", "after"))
        # Whoever corrects only the points or the seat does not become the reason's author.
        corrected = {key[2]: own.get(key, False) for key in before - after}
        for key in after - own.keys():
            own[key] = corrected.get(key[2], revision.author_id == leaver.player.id)
    return own


def _entered(game: Game, leaver: Leaver) -> bool:
    if game.owner_id is not None:
        return game.owner_id == leaver.player.id
    results = Result.objects.filter(game=game).values_list("id", flat=True)
    return entries_about(Result, results).filter(user=leaver.user, action_flag=ADDITION).exists()


def _key(adjustment: Mapping[str, Any]) -> _Key:
    return adjustment["seat"], adjustment["points"], adjustment["reason"], adjustment["round"]
