"""The key, and AES-GCM for everything with free text that is stored."""

import hmac
import os
import secrets
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from presence.errors import AgentfloorError

_NONCE_BYTES = 12
_KEY_BYTES = 32


class WrongKey(AgentfloorError):
    pass


class Sealer:
    def __init__(self, key: bytes) -> None:
        self._cipher = AESGCM(hmac.digest(key, b"seal", "sha256"))
        self._naming_key = hmac.digest(key, b"name", "sha256")

    def seal(self, plain: bytes) -> bytes:
        return self.seal_each([plain])[0]

    def seal_each(self, plains: Sequence[bytes]) -> list[bytes]:
        """Asks the system for randomness once: that costs as much as encrypting a record."""
        nonces, encrypt = os.urandom(_NONCE_BYTES * len(plains)), self._cipher.encrypt
        return [
            (nonce := nonces[at : at + _NONCE_BYTES]) + encrypt(nonce, plain, None)
            for at, plain in zip(count(0, _NONCE_BYTES), plains)
        ]

    def unseal(self, sealed: bytes) -> bytes:
        try:
            return self._cipher.decrypt(sealed[:_NONCE_BYTES], sealed[_NONCE_BYTES:], None)
        except InvalidTag:
            raise WrongKey(
                "The store was written with another key. Put back its key file, "
                "or set AGENTFLOOR_KEY to the key that it was made with."
            ) from None

    def number_for(self, text: str) -> int:
        """A stand-in for `text` that can be indexed and gives nothing away."""
        return int.from_bytes(hmac.digest(self._naming_key, text.encode(), "sha256")[:8]) >> 1


def has_key(key_file: Path) -> bool:
    return bool(os.environ.get("AGENTFLOOR_KEY")) or key_file.exists()


def load_sealer(key_file: Path, database: Path) -> Sealer:
    """`AGENTFLOOR_KEY`, else the key file. A key is made only for a store that is new."""
    if text := os.environ.get("AGENTFLOOR_KEY"):
        return _from_hex(text, "AGENTFLOOR_KEY")
    if not key_file.exists():
        if database.exists() and not key_file.exists():
            raise WrongKey(
                f"{database} is encrypted and its key, {key_file}, is missing. Put the key back "
                "or set AGENTFLOOR_KEY; or move the database away to start afresh."
            )
        _make_key(key_file)
    return read_key(key_file)


def read_key(key_file: Path) -> Sealer:
    return _from_hex(key_file.read_text("utf-8-sig", errors="replace"), str(key_file))


def _make_key(key_file: Path) -> None:
    # Linked into place whole, so that two first starts agree on one key.
    draft = key_file.with_name(f"{key_file.name}.{os.getpid()}")
    with open(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w") as file:
        print(secrets.token_hex(_KEY_BYTES), file=file, flush=True)
        os.fsync(file.fileno())
    try:
        os.link(draft, key_file)
    except FileExistsError:
        pass
    finally:
        draft.unlink()


def _from_hex(text: str, where: str) -> Sealer:
    try:
        key = bytes.fromhex(text)
    except ValueError:
        key = b""
    if len(key) != _KEY_BYTES:
        raise WrongKey(f"{where} must hold {2 * _KEY_BYTES} hexadecimal digits.")
    return Sealer(key)
