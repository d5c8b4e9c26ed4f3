"""The status of backups."""

from contextlib import suppress
from datetime import datetime, timedelta

from django.conf import settings
from django.db import connection
from django.utils import timezone
from django.utils.translation import gettext as _

from ohhell.backups.archive import BackupError
from ohhell.backups.automatic import DAILY, FIRST_LOOK, LOOK_EVERY, stored_backups
from ohhell.backups.making import check_room
from ohhell.models import LastOutcome
from ohhell.status.parts import State, Verdict, started_within, time_since
from players.outcomes import Activity

DAILY_IS_LATE_AFTER = timedelta(hours=25)
OWN_IS_OLD_AFTER = timedelta(days=8)


def check_backups() -> Verdict:
    last = LastOutcome.objects.filter(activity=Activity.BACKUP).first()
    if settings.DAILY_BACKUPS:
        try:
            # Asked of the disk itself, since a full one may not have let the failure be recorded.
            with suppress(OSError):
                check_room(settings.BACKUP_DIR)
        except BackupError as error:
            return _problem(str(error))
    if last and last.failure and last.failed_at:
        return _problem(
            _("The last backup failed, %(time)s ago. %(reason)s")
            % {"time": time_since(last.failed_at), "reason": last.failure}
        )
    if settings.DAILY_BACKUPS:
        return _check_daily()
    return _check_own(last.succeeded_at if last else None)


def _problem(summary: str) -> Verdict:
    advice = _("Put that right, and then make a backup. Earlier backups have been kept.")
    return Verdict(State.PROBLEM, summary, advice)


def _check_daily() -> Verdict:
    """This goes by the files, which somebody may have deleted."""
    made = [manifest.made_at for manifest in stored_backups(DAILY).values()]
    folder = {"folder": settings.BACKUP_DIR}
    if made and timezone.now() - made[-1] < DAILY_IS_LATE_AFTER:
        summary = _("The last daily backup was made %(time)s ago, in `%(folder)s`.")
        return Verdict(
            State.OK,
            summary % {"time": time_since(made[-1]), **folder},
            _("Now and then, copy the latest to another computer: a disk can break."),
        )
    if started_within(FIRST_LOOK + LOOK_EVERY):
        return Verdict(
            State.UNKNOWN,
            _("Today's backup is made about a minute after the start, in `%(folder)s`.") % folder,
        )
    return Verdict(
        State.PROBLEM,
        _("There is no daily backup of the last day in `%(folder)s`.") % folder,
        _(
            "The server tries every ten minutes. Make a backup now: if that fails, it says why. "
            "If this warning stays, start ohhell again."
        ),
    )


def _check_own(made_at: datetime | None) -> Verdict:
    state = State.OFF
    if made_at is None:
        summary = _("Daily backups are off, and ohhell has made no other.")
    else:
        summary = _("Daily backups are off. The last backup was made %(time)s ago.") % {
            "time": time_since(made_at)
        }
        if timezone.now() - made_at < OWN_IS_OLD_AFTER:
            state = State.OK
    advice = _("Set OHHELL_DAILY_BACKUPS to 7 to keep a week of them, and start ohhell again.")
    if connection.vendor == "postgresql":
        advice = _(
            "Unless the database is backed up in another way, run `ohhell backup` every night, or "
            "set OHHELL_DAILY_BACKUPS to 7 and start ohhell again."
        )
    return Verdict(state, summary, advice)
