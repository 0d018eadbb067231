from tests.hub.test_fuzzing import *  # noqa: F403
