"""Lorcana's words in `want`. Its types, songs and inkables are each card's own groups."""

from calculators.decks.want.meaning.word import GameWords

WORDS = GameWords(
    known_by=("inkable", "uninkable", "ink", "character", "song", "action", "item", "location"),
    shorthand={
        r"ink (?:every|each) turn (?:through|until|to) (?:turn )?([1-9])": "{0} inkables by {0}",
    },
    hints={
        r"inks?|inkwell": "For cards that can be inked, write `3 inkables by 3`.",
        r"singers?|shift|amber|amethyst|emerald|ruby|sapphire|steel": "The card table has no "
        "inks or keywords. Name the cards once, with `groups:singer = A or B`.",
    },
)
