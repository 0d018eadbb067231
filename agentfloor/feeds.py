"""Where a view's agents come from."""

from agentfloor import connection
from ingest_client.live_feed import LiveFeed
from presence.feed import Feed
from relay.home import Home


def live_feed(home: Home, for_agent: bool = False) -> Feed:
    """Returns at once. The background process is started, if needed, on the feed's own thread."""
    locate = connection.Locator(home, for_agent)
    return LiveFeed(locate, locate.has_moved)
