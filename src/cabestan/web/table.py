"""A campaign being played in browsers."""

from cabestan.campaign.writer import Writer
from cabestan.web.keyring import Keyring


class Table:
    """`key` names the table in addresses. It is no secret."""

    def __init__(self, key: str, writer: Writer, keyring: Keyring) -> None:
        self.key = key
        self.writer = writer
        self._keyring = keyring

    def close(self) -> None:
        self.writer.store.close()
