import pytest

from tests.rig.claude import ClaudeRig
from tests.rig.others import RIGS


@pytest.fixture
def claude(home, product):
    """Call it with the model's scripts. The hub is started first, outside the namespace."""
    rigs = []

    def start(scripts, hooks=True, **variables):
        rigs.append(ClaudeRig(home, scripts, **variables))
        if hooks:
            product.run("hooks", "install", "claude-code")
            product.start()
        return rigs[-1]

    yield start
    for rig in rigs:
        rig.close()


@pytest.fixture
def other_cli(home, product):
    """Call it with the CLI's name. With `hub=False`, the hub runs inside the namespace."""
    rigs = []

    def start(source, hub=True):
        rigs.append(RIGS[source](home))
        if hub:
            product.start()
        else:
            rigs[-1].box.agentfloor("status")
        product.run("hooks", "install", source)
        return rigs[-1]

    yield start
    for rig in rigs:
        rig.box.close()
