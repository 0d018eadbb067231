from tests.hub.test_access import *  # noqa: F403
