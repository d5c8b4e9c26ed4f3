from django.apps import AppConfig
from django.db.models.signals import pre_delete


class OhHellConfig(AppConfig):
    name = "ohhell"

    def ready(self) -> None:
        from ohhell.account_deletion import remove_personal_data
        from ohhell.tasks import call_for_mail
        from players.mail import mail_queued
        from players.models import User

        pre_delete.connect(remove_personal_data, sender=User)
        mail_queued.connect(call_for_mail)
