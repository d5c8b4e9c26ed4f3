"""The status of every part, and the two things that an admin can try."""

from pathlib import Path

from django.conf import settings
from django.utils.translation import gettext as _

from games.codes import Code
from games.refusals import Conflict, Refusal
from games.sentences import Sentence
from ohhell.backups.archive import BackupError
from ohhell.backups.making import make_backup
from ohhell.status.backups import check_backups
from ohhell.status.deliveries import check_mail, check_push
from ohhell.status.parts import Part
from ohhell.status.workers import check_beat, check_queue, check_redis
from ohhell.task_figures import read_figures
from ohhell.trial_mail import mail_is_set_up, send_test_mail
from players.outcomes import Activity, record_failure, record_success

PART_NAMES = ("redis", "beat", "turns", "jobs", "mail", "push", "backups")


def check_parts() -> list[Part]:
    figures = read_figures()
    checked = [
        *([("redis", "Redis", check_redis(figures))] if settings.REDIS_URL else []),
        ("beat", _("Scheduler"), check_beat(figures)),
        ("turns", _("Bots and deadlines"), check_queue(figures, "turns")),
        ("jobs", _("Background jobs"), check_queue(figures, "jobs")),
        ("mail", _("Mail"), check_mail()),
        ("push", _("Push messages"), check_push()),
        ("backups", _("Backups"), check_backups()),
    ]
    return [Part(name, title, **vars(verdict)) for name, title, verdict in checked]


def try_mail(address: str) -> None:
    """Send a test mail, and let the status follow its outcome. Raises a `Refusal`."""
    try:
        send_test_mail(address)
    except Refusal as refusal:
        # A refusal with a field is about the address. Others may quote it, so none is stored.
        if mail_is_set_up() and not refusal.field:
            record_failure(Activity.MAIL, _("a test mail"))
        raise
    record_success(Activity.MAIL)


def back_up_now() -> Path:
    try:
        return make_backup()
    except BackupError as error:
        raise Conflict(Code.BACKUP_FAILED, Sentence.finished(str(error))) from error
