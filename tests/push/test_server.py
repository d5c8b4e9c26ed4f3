import signal

import pytest

from tests.support.processes import eventually
from tests.support.push_service import PushService
from tests.support.servers import Server

pytestmark = [pytest.mark.slow, pytest.mark.standalone]


def test_the_embedded_server_sends_keeps_its_key_and_waits_for_no_hanging_service(tmp_path):
    with PushService() as service, PushService() as stuck:
        origins = f"{service.origin},{stuck.origin}"
        with Server(tmp_path, OHHELL_PUSH_ORIGINS=origins).migrated() as server:
            ana, phone = server.register("ana"), service.subscribe()
            stuck.hang()
            for subscription in (stuck.subscribe(), phone):
                ana.post("me/devices/", json=subscription.registration).raise_for_status()
            ana.post("me/push/test/").raise_for_status()
            key = phone.next().server_key
            eventually(lambda: stuck.paths, "the request that hangs")
            assert server.stop(signal.SIGTERM) == 0

            server.start()
            ana.post("me/push/test/").raise_for_status()
            assert phone.next().server_key == key == ana.get("me/push/").json()["public_key"]
            ana.close()
