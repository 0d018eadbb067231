"""Where a view's agents come from."""

from agentfloor import connection
from ingest_client.live_feed import LiveFeed
from presence.feed import Feed
from relay.home import Home


def live_feed(home: Home) -> Feed:
    """Returns at once. The background process is started, if needed, on the feed's own thread."""
    return LiveFeed(connection.Locator(home))
