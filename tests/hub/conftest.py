import pytest

from tests.rig.errands import Runner


@pytest.fixture
def relay(hub):
    """Connects a relay, and returns once the hub has it."""
    runners = []

    def connect(reply=lambda errand: None, token=None, machine="desk"):
        runners.append(Runner(hub.url, token or hub.member, machine, reply))
        assert runners[-1].stream.connected.wait(20)
        return runners[-1]

    yield connect
    for runner in runners:
        runner.close()


@pytest.fixture
def store_files(hub):
    return lambda: list(hub.home.root.glob("hub.db*"))
