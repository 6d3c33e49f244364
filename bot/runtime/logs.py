"""One log line for each event, with no secret in it."""

import logging
import re
import sys
from collections.abc import Iterable

_INTERACTION_TOKEN = re.compile(r"(/(?:webhooks|interactions)/\d+/)[^/\s'\"?]+")


class _Formatter(logging.Formatter):
    def __init__(self, secrets: Iterable[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = [secret for secret in secrets if secret]

    def format(self, record: logging.LogRecord) -> str:
        # Libraries attach tracebacks to routine reconnections. Only our own bugs need one.
        if record.exc_info and record.name.startswith(("discord", "sqlalchemy")):
            record.msg, record.args = f"{record.getMessage()} ({record.exc_info[1]!r})", None
            record.exc_info = record.exc_text = None
        line = _INTERACTION_TOKEN.sub(r"\1***", super().format(record))
        for secret in self._secrets:
            line = line.replace(secret, "***")
        return line


def start_logging(level: str, secrets: Iterable[str]) -> None:
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(_Formatter(secrets))
    # At DEBUG the libraries log tokens and everything that users type, so they stay at WARNING.
    logging.basicConfig(level=max(logging.WARNING, getattr(logging, level)), handlers=[handler])
    logging.getLogger("bot").setLevel(level)
