from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.db.models.signals import pre_delete


class OhHellConfig(AppConfig):
    name = "ohhell"

    def ready(self) -> None:
        from ohhell.account_deletion import remove_personal_data
        from ohhell.sessions import on_login, on_logout
        from ohhell.tasks import call_for_mail
        from players.mail import mail_queued
        from players.models import User

        pre_delete.connect(remove_personal_data, sender=User)
        mail_queued.connect(call_for_mail)
        user_logged_in.connect(on_login)
        user_logged_out.connect(on_logout)
