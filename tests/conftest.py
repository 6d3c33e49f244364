import gc
import os

import pytest
from hypothesis import HealthCheck, settings

from bot.runtime.settings import Settings
from bot.store.database import Database
from bot.store.saved import Store
from bot.store.url import parse_url
from tests.support.doors import Person, Terminal
from tests.support.postgres import Postgres, find_binaries
from tests.support.served import Discord

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_xdist_auto_num_workers():
    """One more than the cores, since tests of the running bot often wait."""
    return os.cpu_count() + 1


def pytest_collection_finish():
    gc.freeze()  # Or every full collection scans all that the tests import.


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("FAIL_ON_SKIP"):
        report.outcome, report.longrepr = "failed", f"No test may be skipped: {report.longrepr}"
    return report


@pytest.fixture(autouse=True)
def _isolated(tmp_path, monkeypatch):
    """No test sees the developer's settings, .env file or data."""
    monkeypatch.chdir(tmp_path)
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)
    monkeypatch.setenv("DATABASE_URL", f"sqlite:///{tmp_path}/oddsmith.db")
    monkeypatch.setenv("CARD_DIR", str(tmp_path / "cards"))
    monkeypatch.setenv("CARD_MIRROR", str(tmp_path / "no-mirror"))  # Never a real upstream.


@pytest.fixture(scope="session")
def postgres():
    binaries = find_binaries()
    if binaries is None:
        pytest.skip("PostgreSQL is not installed")
    server = Postgres(binaries)
    yield server
    server.close()


@pytest.fixture
def postgres_url(postgres, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", postgres.new_database())
    return os.environ["DATABASE_URL"]


@pytest.fixture(params=["sqlite", "postgres"])
def url(request):
    """An empty database of each kind, which is also the test's DATABASE_URL."""
    if request.param == "postgres":
        request.getfixturevalue("postgres_url")
    return os.environ["DATABASE_URL"]


@pytest.fixture
async def store(url):
    database = await Database.open(parse_url(url))
    yield Store(database)
    await database.close()


@pytest.fixture
def me(store):
    return Person(store)


@pytest.fixture
async def solo():
    """`me` on SQLite alone, for tests that are not about the SQL."""
    database = await Database.open(parse_url(os.environ["DATABASE_URL"]))
    yield Person(Store(database))
    await database.close()


@pytest.fixture
def cli(capsys):
    return Terminal(capsys)


@pytest.fixture
async def discord():
    async with Discord() as standin:
        yield standin
    assert standin.violations == []
