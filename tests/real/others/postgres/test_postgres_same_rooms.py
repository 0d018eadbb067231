from tests.hub.test_rooms import *  # noqa: F403
