import pytest

from players.models import User


@pytest.fixture
def root(client, db):
    client.force_login(User.objects.create_superuser("root"))
    return client
