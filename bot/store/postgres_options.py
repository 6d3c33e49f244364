"""The options of a PostgreSQL URL. Each is honoured as psql would, or refused by name.

asyncpg reads most of them itself, and sends any that it does not know to the server as a setting.
"""

import ssl
from pathlib import Path
from typing import Any

from sqlalchemy import URL

from bot.errors import SetupError

_CONNECT_SECONDS = 2
_FILES = ("sslrootcert", "sslcert", "sslkey", "sslcrl")
_LACKING = {
    "channel_binding": ("disable", "prefer"),
    "fallback_application_name": (),
    "gssdelegation": ("0",),
    "gssencmode": ("disable", "prefer"),
    "hostaddr": (),
    "keepalives": ("0",),
    "keepalives_count": (),
    "keepalives_idle": (),
    "keepalives_interval": (),
    "load_balance_hosts": ("disable",),
    "require_auth": (),
    "requirepeer": (),
    "requiressl": ("0",),
    "ssl": (),
    "sslcertmode": ("allow",),
    "sslcompression": ("0",),
    "sslcrldir": (),
    "sslsni": ("1",),
}
"""Client options that asyncpg lacks, each with the values that describe what it does anyway."""
_INSTEAD = {
    "channel_binding": " To be sure of the server, use sslmode=verify-full&sslrootcert=system.",
    "requiressl": " Use sslmode=require.",
    "ssl": " Use sslmode=require.",
}


def connect_arguments(url: URL) -> dict[str, Any]:
    options = {name: values[-1] for name, values in url.normalized_query.items()}
    for name, harmless in _LACKING.items():
        if name in options and options.pop(name) not in harmless:
            raise SetupError(
                f"DATABASE_URL has the option {name}, which Oddsmith's driver can't honour. "
                f"Take it out.{_INSTEAD.get(name, '')}"
            )
    arguments: dict[str, Any] = {"timeout": _timeout(options.pop("connect_timeout", None))}
    if options.get("sslrootcert") == "system":
        _check_system_roots(options)
        del options["sslrootcert"]
        arguments["ssl"] = ssl.create_default_context()
    for name in _FILES:
        if name in options and not Path(options[name]).is_file():
            raise SetupError(f"DATABASE_URL has {name}={options[name]}, and there is no such file.")
    return arguments | {"dsn": url.set(query=options).render_as_string(hide_password=False)}


def _timeout(typed: str | None) -> int | None:
    if typed is None:
        return _CONNECT_SECONDS
    try:
        seconds = int(typed)
    except ValueError:
        raise SetupError("connect_timeout in DATABASE_URL must be a number of seconds.") from None
    return seconds if seconds > 0 else None


def _check_system_roots(options: dict[str, str]) -> None:
    if options.get("sslmode", "verify-full") != "verify-full":
        raise SetupError("sslrootcert=system in DATABASE_URL needs sslmode=verify-full.")
    for name in options:
        if name.startswith("ssl") and name not in ("sslrootcert", "sslmode", "sslnegotiation"):
            raise SetupError(
                f"DATABASE_URL can't have {name} with sslrootcert=system. "
                "Give sslrootcert the path of the root certificates."
            )
