"""Yu-Gi-Oh's words in `want`, beyond the types that each card carries."""

from collections.abc import Iterator

from calculators.decks.deck import Deck, Group
from calculators.decks.want.meaning.word import GameWords, Word, cards_named
from calculators.text import some_of

HAND_TRAPS = (
    *("Ash Blossom & Joyous Spring", "Ghost Belle & Haunted Mansion", "Ghost Ogre & Snow Rabbit"),
    *("Ghost Mourner & Moonlit Chill", "Ghost Reaper & Winter Cherries", "Effect Veiler"),
    *("Ghost Sister & Spooky Dogwood", "Infinite Impermanence", 'Maxx "C"', 'Retaliating "C"'),
    *('Contact "C"', "Droll & Lock Bird", "Nibiru, the Primal Being", "D.D. Crow", "Skull Meister"),
    *("Mulcharmy Fuwalos", "Mulcharmy Purulia", "Mulcharmy Meowls", "Dimension Shifter"),
    *("PSY-Framegear Gamma", "PSY-Framegear Delta", "Artifact Lancea", "Herald of Orange Light"),
    *("Bystial Magnamhut", "Bystial Druiswurm", "Bystial Saronir", "Bystial Baldrake"),
    *("Dominus Impulse", "Dominus Purge", "Dominus Spark", "Fantastical Dragon Phantazmay"),
    *("Gnomaterial", "Token Collector", "Chaos Hunter"),
)
"""Those in common play. The card data does not mark them."""
_BACKROW = "Backrow is every spell and trap."


def _words(deck: Deck) -> Iterator[Word]:
    cards = cards_named(deck, HAND_TRAPS)
    counted = some_of([card.name for card in cards], 10)
    note = f"Counted as hand traps: {counted}. To choose your own, use `groups`."
    yield Word(Group.regular("hand trap", "ht", "hts"), cards, note)
    backrow = [card for card in deck.cards if {"spell", "trap"} & {*card.groups}]
    yield Word(Group("backrow card", "backrow cards", ("backrow",)), backrow, _BACKROW)


WORDS = GameWords(
    known_by=("monster", "spell", "trap", "hand trap", "handtrap"),
    words=_words,
    nicknames={"ash": "Ash Blossom & Joyous Spring", "cbtg": "Called by the Grave"},
    hints={
        r"level|tuners?|normal summons?|quick-?play|field spells?|attributes?": "The card table "
        "has only monster, spell and trap. Name the cards once, as in `groups:targets = A or B`.",
    },
)
