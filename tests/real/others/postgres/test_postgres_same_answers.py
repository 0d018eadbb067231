from tests.hub.test_answers import *  # noqa: F403
