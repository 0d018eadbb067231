import pytest

from tests.rig.claude import ClaudeRig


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
