import sys

import click

from agentfloor.output import json_option


@click.command("watch")
@click.option("--project", help="Only this project's agents.")
@json_option
def command(project: str | None, as_json: bool) -> None:
    """The live list, those who need you first. Ctrl-C ends it.

    In a pipe, or with --json, it prints one line for each agent and then one for each change.
    """
    from agentfloor import watching
    from agentfloor.feeds import live_feed
    from relay.home import Home

    feed = live_feed(Home.find())
    try:
        if sys.stdout.isatty() and not as_json:
            watching.show_live(feed, project)
        else:
            watching.print_changes(feed, project, as_json)
    except KeyboardInterrupt:
        pass
    finally:
        feed.close()
