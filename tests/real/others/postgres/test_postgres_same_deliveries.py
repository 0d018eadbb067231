from tests.hub.test_deliveries import *  # noqa: F403
