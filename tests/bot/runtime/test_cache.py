from bot.runtime.cache import ByteCache


def test_it_drops_what_was_used_longest_ago():
    cache = ByteCache(2500)
    cache.put(b"a", bytes(1000))
    cache.put(b"b", bytes(1000))
    cache.get(b"a")
    cache.put(b"c", bytes(1000))
    assert [bool(cache.get(key)) for key in (b"a", b"b", b"c")] == [True, False, True]


def test_a_value_larger_than_the_limit_is_not_kept():
    cache = ByteCache(2500)
    cache.put(b"a", bytes(3000))
    assert (cache.get(b"a"), cache.size) == (None, 0)
