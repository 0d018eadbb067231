from tests.hub.test_contact import *  # noqa: F403
