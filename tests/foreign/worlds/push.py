from functools import cached_property
from uuid import uuid4

from games.push.models import Device


class Push:
    @cached_property
    def device(self):
        created = self.holder.post("me/devices/", {"kind": "fcm", "token": uuid4().hex}).ok()
        return Device.objects.get(id=created["id"])
