import pytest

from presence.errors import InvalidInput
from swarm.engine.pages import address_of
from swarm.engine.projects import Projects
from swarm.settings import ProjectSettings
from tests.swarm.repositories import git, repository


@pytest.fixture
def find(home):
    origin = "https://me:pw@git.example/acme/shop.git"
    git(repository(home / "shop"), "remote", "add", "origin", origin)
    pages = {"staging": "https://staging.example"}
    shop = ProjectSettings("shop", ("store",), "https://shop.example", pages)
    projects = Projects({"shop": shop}, default="shop")
    return lambda words: address_of(words, projects, lambda: "https://git.example/acme/shop/pull/7")


@pytest.mark.parametrize(
    ("words", "address"),
    [
        ("http://a.example/x?y=1&z=$(id)", "http://a.example/x?y=1&z=$(id)"),
        ("docs.example/start", "https://docs.example/start"),
        ("localhost:3000", "http://localhost:3000"),
        ("the store", "https://shop.example"),
        ("website", "https://shop.example"),
        ("staging site", "https://staging.example"),
        ("issue 91", "https://git.example/acme/shop/issues/91"),
        ("pr 4", "https://git.example/acme/shop/pull/4"),
        ("latest pr", "https://git.example/acme/shop/pull/7"),
        ("repo", "https://git.example/acme/shop"),
    ],
)
def test_words_become_an_address(find, words, address):
    assert find(words) == address


@pytest.mark.parametrize(
    "words",
    [
        "file:///notes.txt",
        "javascript:alert(1)",
        "ftp://a.example",
        "https://",
        "http://a b",
        "http://[",
    ],
)
def test_only_http_and_https_are_opened(find, words):
    with pytest.raises(InvalidInput, match="Only http and https"):
        find(words)


def test_an_unknown_page_lists_the_known_ones(find):
    with pytest.raises(InvalidInput, match="I know: shop, staging"):
        find("analytics dashboard")


def test_the_browser_gets_the_address_as_one_argument(product, home, monkeypatch):
    browser, address = home / "browser", "https://a.example/?q=$(id)&x=1"
    browser.write_text(f'#!/bin/sh\nprintf %s "$1" > {home}/opened\n')
    browser.chmod(0o755)
    monkeypatch.setenv("BROWSER", str(browser))

    assert product.json("open", address)["url"] == (home / "opened").read_text() == address
