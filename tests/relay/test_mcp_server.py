import asyncio
import os

import pytest

from relay.whereabouts import Whereabouts, write_index
from tests.rig.product import COMMAND
from tests.rig.waiting import eventually

mcp = pytest.importorskip("mcp", reason="needs the mcp extra")


def session(hub, play, **variables):
    env = {**os.environ, "AGENTFLOOR_URL": hub.url, "AGENTFLOOR_TOKEN": hub.member, **variables}
    args = [*COMMAND[1:], "mcp", "--name", "Mo"]

    async def run():
        async with mcp.Client(
            mcp.StdioServerParameters(command=COMMAND[0], args=args, env=env)
        ) as c:

            async def call(tool, fails=False, **arguments):
                result = await c.call_tool(tool, arguments)
                assert result.is_error == fails, result
                return result.content[0].text

            await play(call, {tool.name for tool in (await c.list_tools()).tools})

    asyncio.run(run())


def test_an_agent_with_no_hooks_gets_a_desk_and_works_in_a_room_until_it_leaves(hub):
    me = hub.client.rooms()
    me.open("shop", "Dark mode", ["css", "docs"])
    me.claim("shop", "docs")
    me.say("shop", "Start with the tokens")

    async def play(call, tools):
        assert tools == {"report", "say", "read", "claim", "finish", "board"}
        await call("report", status="blocked", task="Theme", reason="Which blue?")
        assert [(a.name, a.reason) for a in hub.client.state().agents] == [("Mo", "Which blue?")]
        assert "Start with the tokens" in await call("read", room="shop")
        assert "Nothing new" in await call("read", room="shop", wait_seconds=0.05)
        assert "me holds 'docs'" in await call("claim", fails=True, room="shop", slice="docs")
        await call("claim", room="shop", slice="css")
        assert await call("finish", room="shop", slice="css") == "1/2 finished"
        await call("claim", room="shop", slice="icons")
        assert "icons (held by Mo)" in await call("board", room="shop")
        assert "Pending for me" in await call("say", room="shop", text="Pushed", to=["me"])

    session(hub, play)
    eventually(lambda: not hub.client.state().agents)
    assert [one.holder for one in me.get("shop").board.slices] == ["Mo", "me", None]
    assert [(one.sender, one.kind) for one in me.read("shop").messages] == [("Mo", "agent")]


def test_an_agent_that_the_relay_knows_speaks_as_itself_and_gets_no_second_desk(hub):
    hub.client.rooms().open("shop")
    hub.client.report("ada", "working", name="Ada", watched=True)
    write_index(hub.home, [Whereabouts(agent="ada", sessions=("t1",))])

    async def play(call, _):
        assert "already report" in await call("report", status="done")
        assert "Sent as Ada" in await call("say", room="shop", text="Hello", to="none")

    session(hub, play, CODEX_THREAD_ID="t1")
    assert [(one.name, one.status) for one in hub.client.state().agents] == [("Ada", "working")]
