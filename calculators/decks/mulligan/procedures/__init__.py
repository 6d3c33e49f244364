"""One procedure for each kind of mulligan."""

from calculators.decks.mulligan.procedures.base import Procedure
from calculators.decks.mulligan.procedures.london import London
from calculators.decks.mulligan.procedures.none import NoMulligan
from calculators.decks.mulligan.procedures.redeal import Redeal
from calculators.decks.mulligan.procedures.replace import Replace
from calculators.decks.mulligan.procedures.whole import WholeHand

PROCEDURES: dict[str, type[Procedure]] = {
    "replace": Replace,
    "whole": WholeHand,
    "london": London,
    "redeal": Redeal,
    "none": NoMulligan,
}
