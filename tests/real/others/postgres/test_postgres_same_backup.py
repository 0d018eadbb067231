from tests.hub.test_backup import *  # noqa: F403
