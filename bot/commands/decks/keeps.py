"""Which keeps a Magic reply leads with, and which its JSON is for."""

from collections.abc import Callable
from dataclasses import replace

from bot.commands.decks.deck_option import Chosen
from bot.commands.decks.seats import read_seats
from bot.commands.decks.states import Asked
from bot.core.reply import Reply
from calculators.errors import InputError


def leads_with_ordinary(asked: Asked, chosen: Chosen) -> bool:
    """Whether this is Magic, with nothing typed that says how hands are kept."""
    untyped = asked.keeps is None and asked.mulligans is None
    return untyped and read_seats(asked, chosen).rules.takes_mulligans


def with_leading_keeps(asked: Asked, chosen: Chosen) -> Asked:
    """The question with the keeps that its reply will lead with."""
    return replace(asked, keeps="ordinary") if leads_with_ordinary(asked, chosen) else asked


def led_by_ordinary(
    reply_to: Callable[[Asked], Reply], asked: Asked, chosen: Chosen, wants_json: bool
) -> Reply:
    """The reply to a question, with ordinary keeps if it `leads_with_ordinary`.

    The JSON is then still for the best keeps, and has the leading answer under `ordinary`.
    """
    if leads_with_ordinary(asked, chosen):
        try:
            reply = reply_to(replace(asked, keeps="ordinary"))
        except InputError:
            pass  # The best keeps may have an answer. If not, they give the reason.
        else:
            best = reply_to(asked).data if wants_json else {}
            return replace(reply, data={**best, "ordinary": reply.data})
    reply = reply_to(asked)
    ordinary = reply.data if asked.keeps == "ordinary" else None
    return replace(reply, data={**reply.data, "ordinary": ordinary})
