"""What a command may know of who asked, and what it may use to answer."""

from collections.abc import AsyncIterator, Callable
from contextlib import AbstractContextManager, asynccontextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Protocol, TypeVar, TypeVarTuple

if TYPE_CHECKING:
    from bot.store.saved import Saved, Store

T = TypeVar("T")
Args = TypeVarTuple("Args")

_REMEMBER_SECONDS = 5
"""How long an answer may wait for a locked database, when it does not depend on it."""


class Services(Protocol):
    """Each front door supplies these."""

    async def compute(self, function: Callable[[*Args], T], *args: *Args, cached: bool) -> T: ...

    async def store(self) -> "Store": ...

    def using_store(self) -> AbstractContextManager[None]:
        """Surrounds each use of the store, which may have to wait."""


@dataclass(slots=True)
class Progress:
    committed: bool = False
    """The player's change is saved, so they must hear that, whatever fails afterwards."""


@dataclass(frozen=True, slots=True)
class Context:
    services: Services
    user: int
    user_name: str
    channel: int
    guild: int | None
    manages_guild: bool = False
    private: bool = False
    interaction: int | None = None
    """None in a terminal, which has no controls either."""
    unseen: bool = False
    """Discord will show the reply only to this player, even one that we send as public."""
    progress: Progress = field(default_factory=Progress, init=False)

    async def compute(self, function: Callable[[*Args], T], *args: *Args, cached: bool = True) -> T:
        """Runs a module-level function off the event loop.

        Pass `cached=False` when the arguments hold a player's data, or the clock matters.
        """
        return await self.services.compute(function, *args, cached=cached)

    @asynccontextmanager
    async def read(self) -> AsyncIterator["Saved"]:
        store = await self.services.store()
        with self.services.using_store():
            async with store.read() as saved:
                yield saved

    @asynccontextmanager
    async def change(self) -> AsyncIterator["Saved"]:
        """The one transaction of this interaction. A second delivery of it changes nothing."""
        store = await self.services.store()
        with self.services.using_store():
            async with store.change(self.interaction) as saved:
                yield saved
        self.progress.committed = True

    @asynccontextmanager
    async def remember(self) -> AsyncIterator["Saved"]:
        """A transaction for a convenience, such as the last deck. Doing it twice is harmless."""
        store = await self.services.store()
        with self.services.using_store():
            async with store.change(None, _REMEMBER_SECONDS) as saved:
                yield saved
