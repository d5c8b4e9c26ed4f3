from django.utils import timezone

from games.models import Game, Uptime
from games.online import alerts, automatic
from games.online.uptime import record_pulse


class Clock:
    """Time that stands still until a test moves it."""

    def __init__(self, time_machine):
        self.time_machine = time_machine
        time_machine.move_to(timezone.now().replace(microsecond=0), tick=False)
        record_pulse()

    @property
    def now(self):
        return timezone.now()

    def run(self, seconds):
        """Let time pass with a web process up, then do what the sweeper would."""
        record_pulse()
        self.time_machine.shift(seconds)
        Uptime.objects.filter(id=Uptime.objects.latest("id").id).update(end=self.now)
        self._sweep()

    def run_without_web(self, seconds):
        self.time_machine.shift(seconds)
        self._sweep()

    def _sweep(self):
        for game_id in Game.objects.filter(wake_at__lte=self.now).values_list("id", flat=True):
            automatic.advance(game_id)
        alerts.send_due_alerts()
