"""The text of an uploaded file, whatever saved it."""

import codecs

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x1f\x8b", b"\x89PNG", b"\xff\xd8\xff", b"%PDF")


def is_binary(data: bytes) -> bool:
    """Whether it is a spreadsheet, a document, an archive or a picture."""
    return data.startswith(_NOT_TEXT)


def decode(data: bytes) -> str:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if encoding is None and data[:200].count(0) > len(data[:200]) // 4:
        encoding = "utf-16-le" if data[1:200:2].count(0) > data[:200:2].count(0) else "utf-16-be"
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        if encoding:
            return data.decode(encoding, errors="replace")
    from charset_normalizer import from_bytes  # Most files never need it.

    # Short files fit many code pages, and Windows in the West writes this one.
    guesses = from_bytes(data)
    best = guesses.best()
    western = [guess for guess in guesses if "cp1252" in guess.could_be_from_charset]
    if best is None or (western and western[0].chaos <= best.chaos):
        return data.decode("cp1252", errors="replace")
    return str(best)
