import sys

import click

from agentfloor.output import json_option
from agentfloor.selecting import selection_options
from presence.selection import Selection, narrowed


@click.command("watch")
@selection_options
@json_option
def command(selection: Selection, as_json: bool) -> None:
    """The live list, those who need you first. Ctrl-C ends it.

    In a pipe, or with --json, it prints one line for each agent and then one for each change.
    """
    from agentfloor import watching
    from agentfloor.feeds import live_feed
    from relay.home import Home
    from relay.whoami import inside_an_agent

    home = Home.find()
    feed = narrowed(live_feed(home, inside_an_agent(home)), selection)
    try:
        if sys.stdout.isatty() and not as_json:
            watching.show_live(feed, selection)
        else:
            watching.print_changes(feed, as_json)
    except KeyboardInterrupt:
        pass
    finally:
        feed.close()
