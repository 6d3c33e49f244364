import re
from pathlib import Path

import pytest

from bot.errors import SetupError
from bot.runtime.settings import Settings, load_settings
from bot.store.url import describe, parse_url

EXAMPLE = Path(__file__).parents[3] / ".env.example"


def test_the_example_names_every_setting_and_loads_as_the_defaults():
    defaults = load_settings()
    Path(".env").write_text(EXAMPLE.read_text())
    assert load_settings() == defaults
    named = set(re.findall(r"^#?([A-Z_]+)=", EXAMPLE.read_text(), re.MULTILINE))
    assert {name.upper() for name in Settings.model_fields} <= named


def test_a_file_saved_by_notepad_reads_the_same():
    Path(".env").write_bytes(b'\xef\xbb\xbfDISCORD_TOKEN = "a.b.c" \r\nlog_level=debug\r\n')
    settings = load_settings()
    assert (settings.token(), settings.log_level) == ("a.b.c", "DEBUG")


@pytest.mark.parametrize("typed", ["0,1,2", "0-2", "[0, 1, 2]", "2 0-1"])
def test_shard_ids(monkeypatch, typed):
    monkeypatch.setenv("SHARD_COUNT", "3")
    monkeypatch.setenv("SHARD_IDS", typed)
    assert load_settings().shard_ids == [0, 1, 2]


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"HEALTH_PORT": "eighty"}, "HEALTH_PORT"),
        ({"SHARD_COUNT": "2", "SHARD_IDS": "2"}, "SHARD_IDS has 2"),
    ],
)
def test_a_bad_setting_is_named_in_one_line(monkeypatch, settings, cause):
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    with pytest.raises(SetupError, match=cause) as refused:
        load_settings()
    assert "\n" not in str(refused.value)


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+asyncpg"])
def test_a_postgres_url_works_as_typed_and_is_shown_without_secrets(scheme):
    url = parse_url(f"{scheme}://me:hunter2@127.0.0.1/odds?password=hunter2")
    assert describe(url) == "postgresql://me:***@127.0.0.1/odds"


@pytest.mark.parametrize("typed", ["odds.db", "mysql://a/b", "sqlite://", "postgres://a:b@c@d/e"])
def test_a_url_that_names_no_database_is_refused(typed):
    with pytest.raises(SetupError, match="DATABASE_URL"):
        parse_url(typed)


def test_with_no_url_the_data_goes_in_the_users_data_folder(cli, monkeypatch, tmp_path):
    monkeypatch.delenv("DATABASE_URL")
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    cli.text("arena log wins:3")
    assert len(list(tmp_path.glob("home/**/oddsmith/oddsmith.db"))) == 1
