import ssl

import pytest
from sqlalchemy import text

from bot.errors import SetupError
from bot.store.database import Database
from bot.store.postgres_options import connect_arguments
from bot.store.url import parse_url

BARE = "postgresql://me:hunter2@127.0.0.1/odds"


def arguments(query):
    return connect_arguments(parse_url(f"{BARE}?{query}"))


@pytest.mark.parametrize(
    ("query", "seconds"), [("", 2), ("connect_timeout=20", 20), ("connect_timeout=0", None)]
)
def test_connect_timeout_is_honoured(query, seconds):
    assert arguments(query) == {"timeout": seconds, "dsn": BARE}


def test_the_systems_root_certificates_verify_the_host():
    context = arguments("sslrootcert=system")["ssl"]
    assert (context.check_hostname, context.verify_mode) == (True, ssl.CERT_REQUIRED)


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("channel_binding=require", "option channel_binding"),
        ("keepalives=1", "option keepalives,"),
        ("keepalives_idle=30", "option keepalives_idle"),
        ("gssencmode=require", "option gssencmode"),
        ("ssl=true", "Use sslmode=require"),
        ("connect_timeout=soon", "connect_timeout .* number of seconds"),
        ("sslrootcert=system&sslmode=require", "needs sslmode=verify-full"),
        ("sslrootcert=system&sslcert=me.pem", "can't have sslcert"),
        ("sslrootcert=gone.pem", "sslrootcert=gone.pem, and there is no such file"),
    ],
)
async def test_an_option_that_cannot_be_honoured_is_refused_by_name_without_waiting(query, cause):
    with pytest.raises(SetupError, match=cause) as refused:
        await Database.open(parse_url(f"{BARE}?{query}"), wait=3600)
    assert "hunter2" not in str(refused.value)


def test_a_sqlite_url_takes_no_option():
    with pytest.raises(SetupError, match="option mode"):
        parse_url("sqlite:///odds.db?mode=ro")


async def test_options_reach_the_server(postgres_url):
    query = "application_name=odds&connect_timeout=20&channel_binding=prefer&keepalives=0"
    database = await Database.open(parse_url(f"{postgres_url}?{query}"))
    async with database.read() as connection:
        assert await connection.scalar(text("SHOW application_name")) == "odds"
    await database.close()
    with pytest.raises(SetupError, match='unrecognized configuration parameter "colour"'):
        await Database.open(parse_url(f"{postgres_url}?colour=red"))
    with pytest.raises(SetupError, match="rejected SSL"):
        await Database.open(parse_url(f"{postgres_url}?sslrootcert=system"))
