from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.db.models.signals import pre_delete


class OhHellConfig(AppConfig):
    name = "ohhell"

    def ready(self) -> None:
        from games.signals import result_changed
        from games.tournaments.entries import score_entry
        from ohhell import task_figures
        from ohhell.account_deletion import remove_personal_data
        from ohhell.sessions import on_login, on_logout
        from ohhell.status.outcomes import store_outcome
        from ohhell.tasks import call_for_mail
        from players.mail import mail_queued
        from players.models import User
        from players.outcomes import attempted

        pre_delete.connect(remove_personal_data, sender=User)
        result_changed.connect(score_entry)
        mail_queued.connect(call_for_mail)
        user_logged_in.connect(on_login)
        user_logged_out.connect(on_logout)
        attempted.connect(store_outcome)
        task_figures.start_recording()
