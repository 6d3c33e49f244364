"""PATH is a checkout of github.com/tcgdex/cards-database."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from calculators.decks.games.pokemon.cards import BASIC, EVOLVED, TABLE, key_of

__all__ = ["TABLE"]

CREDIT = "From TCGdex's cards-database (MIT, © 2021 TCGdex). Card names are The Pokémon Company's."
COLUMNS = "key, name, stage"
# An attack has a name too, further indented.
_NAME = re.compile(r"""\n(?:\t| {2,4})name:\s*\{[^}]*?\ben:\s*(["'])(.+?)\1\s*[,}\n]""")
_STAGE = re.compile(r"""\bstage:\s*["'](.+?)["']""")
_CATEGORY = re.compile(r"""\bcategory:\s*["']Pokemon["']""")
_SUFFIX = re.compile("[ -](?:EX|GX|ex|V)$")


def rows(path: Path) -> Iterator[Sequence[object]]:
    """A name printed at several stages takes its usual one. With none given, it is inferred."""
    votes: defaultdict[str, Counter[bool]] = defaultdict(Counter)
    names = {}
    for file in sorted(path.glob("data/*/*/*.ts")):
        text = file.read_text(encoding="utf-8")
        found = _NAME.search(text)
        if found and _CATEGORY.search(text) and "Pocket" not in file.parts[-3]:
            name = found[2].replace("\\", "")
            names[key_of(name)] = name
            if stage := _STAGE.search(text):
                votes[key_of(name)][stage[1] in ("Basic", "Baby")] += 1
    basic = {key: stages[True] >= stages[False] for key, stages in votes.items()}
    for key, name in names.items():
        is_basic = basic[key] if key in basic else _looks_basic(name, basic)
        if is_basic is not None:
            yield key, name, BASIC if is_basic else EVOLVED


def _looks_basic(name: str, basic: dict[str, bool]) -> bool | None:
    if name.startswith("M "):
        return False
    if name.endswith(("EX", " V")) or " & " in name:
        return True
    return basic.get(key_of(_SUFFIX.sub("", name)))
