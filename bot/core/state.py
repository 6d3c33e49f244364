"""The typed state that a button, a menu or a form carries.

A state is a frozen dataclass that names its action. Old messages keep their ids for ever, and an
id lists the fields in order. So a released state only ever gains fields: at the end, with defaults.
"""

from typing import Annotated, ClassVar

FROM_PLAYER = "from the player"

Picked = Annotated[tuple[str, ...], FROM_PLAYER]
"""A field that gets the values picked in a menu. It is no part of the id."""
Entered = Annotated[str, FROM_PLAYER]
"""A field that gets the text of the form's input of that name. It is no part of the id."""


class State:
    """Its fields are `int`, `bool`, `str`, `Literal` text, or a dataclass of those; or None."""

    __slots__ = ()
    action: ClassVar[str]
    """The first part of the id."""
