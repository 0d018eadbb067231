from tests.hub.test_routes import *  # noqa: F403
