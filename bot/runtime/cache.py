"""A cache of byte strings with a limit on their total size."""

from collections import OrderedDict

_ENTRY_OVERHEAD = 200


class ByteCache:
    """Drops what was used longest ago."""

    def __init__(self, limit: int) -> None:
        self._limit, self.size = limit, 0
        self._entries: OrderedDict[bytes, bytes] = OrderedDict()

    def get(self, key: bytes) -> bytes | None:
        if key in self._entries:
            self._entries.move_to_end(key)
        return self._entries.get(key)

    def put(self, key: bytes, value: bytes) -> None:
        if key not in self._entries:
            self._entries[key] = value
            self.size += len(value) + _ENTRY_OVERHEAD
        while self.size > self._limit:
            self.size -= len(self._entries.popitem(last=False)[1]) + _ENTRY_OVERHEAD
