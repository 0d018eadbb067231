from tests.hub.test_store import *  # noqa: F403
