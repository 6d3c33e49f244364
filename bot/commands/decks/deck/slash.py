"""The subcommands of /deck."""

from bot.commands.decks.deck import compare, paste, saved, saving, tune
from bot.core.command import Command, NoOptions, Slash

SLASH = Slash(
    "deck",
    "Any card game: save decks, compare them, and find what to change",
    (
        Command(
            "deck paste",
            "Open a form for a list, and see its overview",
            paste.PasteOptions,
            paste.in_a_terminal,
            opens=paste.opens,
        ),
        Command(
            "deck save",
            "Keep a deck under a name, by default your last one",
            saving.SaveOptions,
            saving.save,
            ("name:Burn deck:4 Lightning Bolt, 20 Mountain, 36 other",),
        ),
        Command("deck list", "Your saved decks", NoOptions, saved.list_decks),
        Command(
            "deck show",
            "A saved deck's cards and overview",
            saved.NameOptions,
            saved.show,
            ("name:Burn",),
        ),
        Command(
            "deck compare",
            "Two lists on one goal, and the cards that differ",
            compare.CompareOptions,
            compare.compare,
            ("deck:Burn other:4 Lightning Bolt, 22 Mountain, 34 other want:3 lands turn:3",),
        ),
        tune.COMMAND,
        Command(
            "deck delete", "Delete a saved deck", saved.NameOptions, saved.delete, ("name:Burn",)
        ),
    ),
    (*paste.ACTIONS, *saving.ACTIONS, *tune.ACTIONS),
)
