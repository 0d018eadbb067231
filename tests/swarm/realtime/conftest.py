import pytest

from tests.swarm.realtime.rig import gateway


@pytest.fixture
def rig():
    with gateway() as running:
        yield running


@pytest.fixture
def model(rig):
    return rig.model


@pytest.fixture
def client(rig):
    with rig.client() as connected:
        assert connected.next()["type"] == "session.created"
        yield connected
