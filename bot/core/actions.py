"""What a button, a menu or a form does, declared once."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Any, Generic, cast

from bot.core import ids
from bot.core.context import Context
from bot.core.controls import Form, Menu, Row, controls_in
from bot.core.ids import S
from bot.core.reply import Reply
from bot.core.state import Entered, Picked
from bot.errors import UnavailableError
from calculators.errors import InputError


@dataclass(frozen=True, slots=True)
class Use:
    """One use of a control: its id, and what the player picked or entered."""

    id: str
    picked: tuple[str, ...] = ()
    entered: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Action(Generic[S]):
    state: type[S]
    handler: Callable[[S, Context], Awaitable[Reply]]
    form: Form | None = None
    """With one, a press only opens the form, and the handler gets its submission."""
    guard: Callable[[S, Context], None] | None = None
    """Raises if this player may not use the control. It must not wait for anything."""

    def check_before_form(self, use: Use, context: Context) -> None:
        """A form can't wait for the store, so a stored state is checked only when submitted."""
        if self.guard and not ids.keys_in(use.id):
            self.guard(ids.decode(self.state, use.id, {}), context)

    async def run(self, use: Use, context: Context) -> Reply:
        state = _with_answers(ids.decode(self.state, use.id, await _stored(use.id, context)), use)
        if self.guard:
            self.guard(state, context)
        return await self.handler(state, context)


async def store_long_states(reply: Reply, context: Context) -> Reply:
    """Stores what the reply's ids have no room for. Failing that, those controls are left out."""
    texts: dict[str, str] = {}
    for row in reply.controls:
        for control in controls_in(row):
            texts |= ids.encode(control.state).stored
    if not texts:
        return reply
    try:
        async with context.remember() as saved:
            await saved.texts.keep(context.user, texts)
    except UnavailableError:
        note = "Some buttons are missing: saved data can't be reached just now."
        footer = f"{reply.footer} {note}".strip()
        return replace(reply, controls=_self_contained(reply.controls), footer=footer)
    return reply


def _self_contained(rows: Sequence[Row]) -> list[Row]:
    left: list[Row] = []
    for row in rows:
        if isinstance(row, Menu):
            if not ids.encode(row.state).stored:
                left.append(row)
        elif buttons := [button for button in row if not ids.encode(button.state).stored]:
            left.append(buttons)
    return left


async def _stored(written: str, context: Context) -> dict[str, str]:
    keys = set(ids.keys_in(written))
    if not keys:
        return {}
    async with context.read() as saved:
        found = await saved.texts.find(keys)
    if found.keys() != keys:
        raise InputError("That message's question is no longer saved. Ask it again.")
    return found


def _with_answers(state: S, use: Use) -> S:
    record = cast(Any, state)
    answers: dict[str, object] = {}
    for each in fields(record):
        if each.type == Picked:
            answers[each.name] = use.picked
        elif each.type == Entered:
            answers[each.name] = use.entered.get(each.name, "").strip()
    return cast(S, replace(record, **answers))
