import asyncio
import os
import sys
from contextlib import closing

import pytest

from hub.bulletin import Bulletin
from hub.subscriber import Subscriber
from ingest_client import Hub, HubError, HubRefused, HubUnreachable
from ingest_client.address import Address
from ingest_client.live_feed import LiveFeed
from ingest_client.subscription import Subscription
from presence.agent import Agent, Status
from presence.feed import Refused
from presence.history import Trail
from presence.stream import Change, Lost, Resumed, Snapshot
from tests.rig.hub import free_port
from tests.rig.waiting import eventually


def next_of(updates, kind):
    return next(update for update in updates if isinstance(update, kind))


def test_a_script_reports_and_follows_in_a_few_lines(hub):
    with Hub(hub.url, hub.member) as client:
        office = client.follow()
        assert next(office).agents == {}
        client.report("nightly", "blocked", task="Approve the release")
        assert next(office).agents["me/nightly"].reason == "Approve the release"
        client.report("nightly", "gone")
        assert next(office).agents == {}


def test_after_a_hub_restart_the_stream_resumes_with_what_was_missed(hub):
    hub.client.report("old", "working")
    with closing(Subscription(lambda: hub.client.address)) as subscription:
        updates = iter(subscription)
        assert isinstance(next(updates), Snapshot)
        hub.stop()
        assert isinstance(next(updates), Lost)
        hub.start()
        hub.client.report("missed", "working")

        resumed = next_of(updates, Resumed | Snapshot)
        assert isinstance(resumed, Resumed) and [a.id for a in resumed.agents] == ["missed"]
        hub.client.report("live", "working")
        assert next_of(updates, Change).seq == 3


def test_a_cursor_of_another_store_gets_a_snapshot(hub):
    tokens = iter([hub.member, hub.token("view", space="elsewhere")])
    with closing(Subscription(lambda: Address(hub.url, next(tokens)))) as subscription:
        updates = iter(subscription)
        first = next(updates)
        hub.stop()
        hub.start()

        second = next_of(updates, Resumed | Snapshot)
        assert (first.acts_as, second.acts_as) == ("me", None) and second.store != first.store


def test_another_token_for_the_same_space_gets_a_snapshot(hub):
    tokens = iter([hub.member, hub.token("member", owner="kim")])
    with closing(Subscription(lambda: Address(hub.url, next(tokens)))) as subscription:
        updates = iter(subscription)
        next(updates)
        hub.stop()
        hub.start()

        second = next_of(updates, Resumed | Snapshot)
        assert isinstance(second, Snapshot) and second.acts_as == "kim"


def test_a_script_may_give_a_status_in_any_case_and_is_told_of_a_wrong_one(hub):
    hub.client.report("a", "Blocked")
    with pytest.raises(HubRefused, match="status must be one of working, blocked"):
        hub.client.report("a", "busy")

    assert hub.client.state().agents[0].status is Status.BLOCKED


@pytest.mark.parametrize("url", ["https://hub..test", "https://127.0.0.256"])
def test_a_mistyped_host_is_named(url):
    with pytest.raises(HubError, match="URL looks like"):
        Hub(url, "af_token")


@pytest.mark.parametrize("scheme", ["socks5", "socks", "ftp"])
def test_a_proxy_that_cannot_be_used_is_named_without_its_password(monkeypatch, scheme):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("HTTPS_PROXY", f"{scheme}://me:hush@127.0.0.1:{free_port()}")
    monkeypatch.setattr(Address, "is_local", False)
    for library in ("socksio", "python_socks"):
        monkeypatch.setitem(sys.modules, library, None)
    address = Address(f"https://127.0.0.1:{free_port()}", "af_token")

    with pytest.raises(HubError, match="NO_PROXY") as caught:
        Hub.at(address)
    with closing(Subscription(lambda: address)) as subscription:
        assert next(iter(subscription)).why == str(caught.value)
    assert "hush" not in str(caught.value)


def test_a_refused_stream_says_why(hub):
    with closing(Subscription(lambda: Address(hub.url, hub.token("report")))) as subscription:
        assert "scope view or member" in next(iter(subscription)).why


def test_a_slow_reader_is_given_a_snapshot_rather_than_a_growing_backlog():
    async def first_frame():
        subscriber = Subscriber("me")
        for seq in range(100):
            agent = Agent(id="a", owner="me", name="x" * 100_000, status=Status.IDLE, since=0)
            subscriber.offer(Bulletin(seq, [agent], [], []))
        return await subscriber.next_frame()

    assert asyncio.run(first_frame()) is None


def test_errors_name_their_cause_and_proxies_are_ignored_locally(hub, monkeypatch):
    for name in ("HTTP_PROXY", "http_proxy", "ALL_PROXY", "ws_proxy"):
        monkeypatch.setenv(name, "http://127.0.0.1:1")
    assert next(Hub(hub.url, hub.member).follow()).synced
    with pytest.raises(HubRefused, match="unknown token"):
        Hub(hub.url, "af_guess").state()
    with pytest.raises(HubError, match="clear text"):
        Hub("http://hub.example", hub.member)
    hub.stop()
    with pytest.raises(HubUnreachable):
        hub.client.state()


def test_a_feed_brings_back_answers_and_refusals(hub):
    for id_ in "ab":
        hub.client.report(id_, "done", name=id_)
    with closing(LiveFeed(lambda: hub.client.address)) as feed:
        agent = feed.take(10)[0].agents[0]
        feed.rename(agent, "b")
        feed.mark_seen(agent)
        feed.ask_trail(agent)
        news = []
        eventually(lambda: news.extend(feed.take(0.1)) or len(news) == 3)

    assert "called b" in next_of(news, Refused).why
    assert next_of(news, Change).agents[0].unseen is None
    assert len(next_of(news, Trail).rows) == 2
