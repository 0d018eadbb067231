from tests.hub.test_privacy import *  # noqa: F403
