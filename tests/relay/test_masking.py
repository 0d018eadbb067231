import random

import pytest

from presence.secrets import MASK, mask

# Assembled here so that no scanner takes this file for a leak.
FILL = "a1B2c3D4" * 5


@pytest.mark.parametrize(
    "text",
    [
        "use sk-ant-{}",
        "git push https://me:{}@example.com/repo",
        "curl -H 'Authorization: Bearer {}' localhost",
        "DB_PASSWORD={} make migrate",
        '{{"api_key": "{}"}}',
        "login --token {}",
        "ghp_{}",
        "eyJ{0}.{0}.{0}",
        "-----BEGIN RSA PRIVATE KEY-----\n{0}\n{0}\n-----END RSA PRIVATE KEY-----",
    ],
)
def test_what_looks_like_a_secret_is_masked(text):
    masked = mask(text.format(FILL))

    assert MASK in masked and FILL[:8] not in masked


@pytest.mark.parametrize(
    "text",
    [
        "git checkout task-runner-with-a-long-name",
        "count the tokens in app.py",
        "TOKEN=$TOKEN make",
    ],
)
def test_ordinary_text_is_left_alone(text):
    assert mask(text) == text


def test_a_mask_cannot_hide_a_command():
    assert mask("TOKEN=abcdef;rm -rf x") == f"TOKEN={MASK};rm -rf x"
    assert mask("TOKEN=abcdef$(rm x)") == f"TOKEN={MASK}$(rm x)"


def test_secrets_are_masked_in_every_field_that_leaves_the_relay(session):
    secret = f"sk-ant-{FILL}"
    session.is_prompted("x" * 280 + f" {secret}")
    session.calls(given={"command": f"deploy {secret}"}, asks=True)
    session.stops(f"I used {secret}")

    assert "sk-ant-" not in repr(session.machine.told)


def test_masking_twice_changes_nothing_more():
    rng, parts = random.Random(1), ["token=", "sk-", FILL, " ", "://", ":", "@", "Bearer ", '"']
    for _ in range(500):
        once = mask("".join(rng.choices(parts, k=6)))
        assert mask(once).count(FILL) == once.count(FILL)
