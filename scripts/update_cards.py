"""Writes a card table from its upstream's files: `python -m scripts.update_cards magic PATH`.

With no arguments it writes Hearthstone's, from the installed `hearthstone_data` package.
Each module of scripts/cards says what its PATH is.
"""

import argparse
from importlib import import_module
from pathlib import Path

GAMES = ("hearthstone", "magic", "lorcana", "pokemon", "arkham")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", choices=GAMES, default="hearthstone")
    parser.add_argument("path", nargs="?", type=Path)
    given = parser.parse_args()
    if given.path is None and given.game != "hearthstone":
        parser.error(f"scripts/cards/{given.game}.py says which PATH it needs.")
    script = import_module(f"scripts.cards.{given.game}")
    rows = list(script.rows(given.path))
    if not rows:
        parser.error(f"Found no cards in {given.path}.")
    written = script.TABLE.write(script.CREDIT, script.COLUMNS, rows)
    print(f"Wrote {written:,} rows to {script.TABLE.path}.")


if __name__ == "__main__":
    main()
