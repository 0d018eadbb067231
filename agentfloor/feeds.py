"""Where a view's agents come from."""

from presence.feed import Feed
from relay.home import Home


def live_feed(home: Home, for_agent: bool = False) -> Feed:
    """Returns at once. The background process is started, if needed, on the feed's own thread."""
    # Not before: a window's first frame does not wait for these.
    from agentfloor.connection import Locator
    from ingest_client.live_feed import LiveFeed

    locate = Locator(home, for_agent)
    return LiveFeed(locate, locate.has_moved)
