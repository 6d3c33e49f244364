"""Pins the JSON keys of some command lines, and their types, for the tests to hold.

    python -m scripts.pin_json PINS.jsonl < lines.txt

The lines run in order on an empty database. The pins of a release are never written again.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

from scripts.scratch import outputs


def keys_of(value: object, path: str = "") -> Iterator[str]:
    """Each key at any depth, as `runs[].wins: int`. A null is only its path."""
    if path:
        yield path if value is None else f"{path}: {type(value).__name__}"
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from keys_of(inner, f"{path}.{key}" if path else key)
    elif isinstance(value, list):
        for inner in value:
            yield from keys_of(inner, f"{path}[]")


def main() -> None:
    lines = sys.stdin.read().splitlines()
    with Path(sys.argv[1]).open("w", encoding="utf-8") as pins:
        for line, printed in zip(lines, outputs(lines, "--json"), strict=True):
            keys = list(dict.fromkeys(keys_of(json.loads(printed))))
            print(json.dumps({"line": line, "keys": keys}), file=pins)


if __name__ == "__main__":
    main()
