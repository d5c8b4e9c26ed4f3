from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class PushConfig(AppConfig):
    name = "games.push"
    verbose_name = _("Push messages")

    def ready(self) -> None:
        from games.push.outbox import queue_alerts
        from games.signals import players_alerted

        players_alerted.connect(queue_alerts)
