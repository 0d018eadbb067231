from tests.hub.test_webhook import *  # noqa: F403
