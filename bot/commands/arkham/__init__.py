"""Arkham Horror: the chaos bag, skill tests and Henry Wan."""

from bot.commands.arkham import bag, skill_test, wan, wan_table

SLASHES = (wan.SLASH, wan_table.SLASH, bag.SLASH, skill_test.SLASH)
