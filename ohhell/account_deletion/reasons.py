"""Free text. What the person wrote is removed, and so is their name from what others wrote."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

from django.contrib.admin.models import ADDITION, LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import Q, QuerySet

from games.leagues.models import Dispute, Result, SeasonTournament
from games.models import Adjustment, Game, Revision, Tournament
from games.models.paper import REASON_LENGTH
from games.records.paper.parts import adjustments_before
from ohhell.account_deletion.leaver import Leaver
from players.admin_history import entries_about, message_in_english

# An adjustment must have a reason. This one is stored, so it is not translated.
REMOVED_REASON = "(removed)"

_Key: TypeAlias = tuple[int, int, str, int | None]
_FIELDS = ("seat", "points", "reason", "round")


def remove_club_reasons(leaver: Leaver) -> None:
    """Void reasons and answers have no author, but the log and the history quote them."""
    for entry in _log_entries(leaver, Result):
        _blank_if_quoted(Result.objects.filter(id=entry.object_id), "void_reason", entry)
        _blank_if_quoted(Dispute.objects.filter(result=entry.object_id), "answer", entry)
    for entry in _log_entries(leaver, Dispute):
        _blank_if_quoted(Dispute.objects.filter(id=entry.object_id), "answer", entry)
    for entry in _log_entries(leaver, Tournament):
        counting = SeasonTournament.objects.filter(tournament=entry.object_id)
        _blank_if_quoted(counting, "early_void_reason", entry)
        _blank_if_quoted(Result.objects.filter(counting__in=counting), "void_reason", entry)
    counting = SeasonTournament.objects.filter(season__league__club__in=leaver.clubs)
    _remove_name(counting, "early_void_reason", leaver)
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


def _log_entries(leaver: Leaver, model: type[Result | Dispute | Tournament]) -> QuerySet[LogEntry]:
    kind = ContentType.objects.get_for_model(model)
    return LogEntry.objects.filter(user=leaver.user, content_type=kind)


def _blank_if_quoted(rows: QuerySet[Any], field: str, entry: LogEntry) -> None:
    for pk, text in rows.values_list("pk", field):
        if text and message_in_english(entry.change_message).endswith(f" {text}"):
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
        for row in game.adjustments.select_related("seat").order_by("id")
    }
    history = list(_changing_adjustments().filter(game=game).order_by("number"))
    own = _authorship(game, list(rows.values()), history, leaver)

    def new_reason(key: _Key) -> str:
        return REMOVED_REASON if own.get(key) else _without_name(key[2], leaver)

    for row, key in rows.items():
        if (reason := new_reason(key)) != row.reason:
            Adjustment.objects.filter(id=row.id).update(reason=reason)
    for revision in history:
        for side in ("before", "after"):
            for adjustment in _adjustments_in(revision, side):
                adjustment["reason"] = new_reason(_key(adjustment))
        revision.save(update_fields=["changes"])


def _adjustments_in(revision: Revision, side: str) -> list[dict[str, Any]]:
    changes = (change for change in revision.changes if change["part"] == "adjustments")
    return [adjustment for change in changes for adjustment in change[side]]


def _authorship(
    game: Game, current: Sequence[_Key], history: Sequence[Revision], leaver: Leaver
) -> dict[_Key, bool]:
    """For each adjustment that the game ever had, whether the leaver wrote its reason."""
    first = [dict(zip(_FIELDS, key, strict=True)) for key in current]
    for revision in reversed(history):
        first = adjustments_before(first, revision.changes)
    own = dict.fromkeys(map(_key, first), _entered(game, leaver))
    for revision in history:
        before, after = ({*map(_key, _adjustments_in(revision, s))} for s in ("before", "after"))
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
