import click

from agentfloor.connection import open_hub
from agentfloor.extras import require
from relay.home import Home


@click.command("mcp")
@click.option("--name", default="", help="The agent's name in the office. Default: from the pool.")
def command(name: str) -> None:
    """Serve report, say, read, claim, finish and board over MCP, on standard input and output."""
    require("mcp", "mcp")
    from relay.mcp_server import serve

    home = Home.find()
    serve(home, lambda: open_hub(home, for_agent=True), name)
