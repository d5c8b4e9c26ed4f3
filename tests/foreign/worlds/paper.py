from functools import cached_property
from uuid import uuid4

from games.models import NameClaim
from tests.support.paper import PaperGame
from tests.support.people import Person


class Paper:
    @cached_property
    def unused_name(self):
        return self.holder.post("written-names/", {"name": "Opa"}).ok()

    @cached_property
    def name_claim(self):
        """A second scorer's claim to a name on the holder's sheet."""
        view = PaperGame(self.holder, names=["Kim", "Lou", "Max"]).read()
        kim = Person(f"kim-{uuid4().hex[:8]}")
        kim.post("paper-games/join/", {"code": view["join_code"]}).ok()
        kim.put(f"written-names/{view['seats'][0]['player_id']}/answer/", {"is_me": True}).ok()
        return NameClaim.objects.get(player=kim.player)
