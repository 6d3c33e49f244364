"""From a game, a deck and the options to the seat that the solver deals, or an error."""

from dataclasses import replace

from calculators.decks.deck import Deck
from calculators.decks.mulligan.goal import Kind, Seat
from calculators.decks.rules import RULES, USUAL_MULLIGANS, Rules
from calculators.decks.want.kinds import BASIC, LAND, WEAKNESS, copies_in_role, has_role
from calculators.decks.want.wanted import Want
from calculators.errors import InputError, check_range
from calculators.text import count, join, singulars, words


def first_seat(
    rules: Rules,
    given: Deck | int | None,
    *,
    extra_draws: int = 0,
    keep: int | None = None,
    weaknesses: int | None = None,
    mulligans: int | None = None,
    basics: int | None = None,
) -> Seat:
    """The seat that goes first. `given` is a deck, its size, or None for the game's usual size."""
    if mulligans is not None and rules.takes_basics:
        raise InputError(
            f"In {rules.title} only a hand with no Basic is a mulligan, so leave mulligans out. "
            f"For how often that is, ask `/mulligan rules:{rules.name} basics:9`."
        )
    if mulligans == 0 and not rules.takes_mulligans:
        if rules.has_choice:
            rules = replace(rules, mulligan="none", mulligan_words="No mulligan", tossed="aside")
        else:
            mulligans = None
    else:
        check_applies(rules, mulligans=mulligans)
    check_applies(rules, basics=basics, weaknesses=weaknesses, keep=keep)
    deck = given if isinstance(given, Deck) else None
    size = given.size if isinstance(given, Deck) else given
    size = rules.usual_size if size is None else size
    if rules.takes_weaknesses:
        weaknesses = _from_list(weaknesses, "weaknesses", deck, WEAKNESS)
    check_range("basics", basics_in(rules, deck, basics) or 0, 0, max(0, size))
    return Seat(
        rules,
        size,
        extra_draws=extra_draws,
        keep=(keep or 0) + len(deck.starts_in_hand if deck else ()),
        weaknesses=rules.usual_weaknesses if weaknesses is None else weaknesses,
        mulligans=USUAL_MULLIGANS if mulligans is None else mulligans,
    )


def basics_in(rules: Rules, deck: Deck | None, option: int | None) -> int | None:
    """The list's Basic Pokémon, or else the option's, which are those outside the pieces."""
    return _from_list(option, "basics", deck, BASIC) if rules.takes_basics else None


def with_basics(want: Want, rules: Rules, deck: Deck | None, option: int | None) -> Want:
    """Adds the Basics that nothing wants, in a game where they stop a redeal."""
    if not rules.takes_basics:
        return want
    basics = basics_in(rules, deck, option)
    if basics is None:
        raise InputError(
            "A hand with no Basic Pokémon is dealt again, which changes the odds. "
            "Give basics, the Basics outside your pieces, or paste the list in deck."
        )
    wanted = sum(kind.copies for kind in want.goal.kinds if kind.basic)
    others = basics - wanted if option is None else basics
    if others < 0:
        raise InputError(f"want has {wanted} Basics, but the list has {basics}. Use fewer.")
    kinds = (*want.goal.kinds, Kind(others, basic=True)) if others else want.goal.kinds
    return replace(want, goal=replace(want.goal, kinds=kinds))


def with_lands(want: Want, deck: Deck | None) -> Want | None:
    """Marks the lands for ordinary keeps, and adds those that nothing wants. None with no lands."""
    if deck is None or not want.names_cards:
        return _with_labelled_lands(want)
    lands = [card for card in deck.cards if has_role(card, deck, LAND)]
    if not lands:
        return None
    kinds, pieces, kind_of = list(want.goal.kinds), want.goal.pieces, dict(want.kind_of)
    for kind in dict.fromkeys(map(want.kind_of.get, lands)):
        cards = [card for card in lands if want.kind_of.get(card) == kind]
        copies = sum(deck.cards[card] for card in cards)
        if kind is not None and copies == kinds[kind].copies:
            kinds[kind] = replace(kinds[kind], land=True)
            continue
        if kind is not None:  # It has spells too, which ordinary keeps tell from its lands.
            kinds[kind] = replace(kinds[kind], copies=kinds[kind].copies - copies)
            pieces = tuple(
                replace(piece, kinds=(*piece.kinds, len(kinds))) if kind in piece.kinds else piece
                for piece in pieces
            )
        kind_of |= dict.fromkeys(cards, len(kinds))
        kinds.append(Kind(copies, land=True))
    return replace(
        want, goal=replace(want.goal, kinds=tuple(kinds), pieces=pieces), kind_of=kind_of
    )


def _with_labelled_lands(want: Want) -> Want | None:
    """Counts know the deck's lands only if one is `lands`. Then `4 fetch lands` are more."""
    labels = {piece.kinds[0]: words(piece.noun.one) for piece in want.goal.pieces}
    lands = {kind for kind, label in labels.items() if label and LAND in singulars(label[-1])}
    if not any(len(labels[kind]) == 1 for kind in lands):
        return None
    lands -= {kind for kind in lands if "non" in labels[kind]}
    kinds = tuple(replace(kind, land=i in lands) for i, kind in enumerate(want.goal.kinds))
    return replace(want, goal=replace(want.goal, kinds=kinds))


def warnings_for(seat: Seat, deck: Deck | None, want: Want | None = None) -> list[str]:
    """What may make an answer about this deck wrong."""
    rules = seat.rules
    if deck is not None:
        facts = rules.takes_basics or rules.takes_weaknesses or bool(want and want.by_facts)
        return deck.warnings_for(facts=facts, costs=bool(want and want.by_cost))
    if rules.allows_size(seat.deck):
        return []
    return [f"A {rules.title} deck has {rules.size_words} cards; these odds use {seat.deck}."]


def check_applies(rules: Rules, **options: int | None) -> None:
    """Refuses `mulligans`, `basics`, `weaknesses` or `keep` in a game that has no use for it."""
    for option, given in options.items():
        if given is not None and not getattr(rules, f"takes_{option}"):
            games = [name for name, game in RULES.items() if getattr(game, f"takes_{option}")]
            names = join((f"`rules:{name}`" for name in games), "or")
            raise InputError(f"{option} applies only with {names}. Add that, or leave it out.")


def check_kept(deck: Deck | None, keep: int, dealt: int) -> None:
    """Refuses more cards kept than a hand holds, counting those that always start in it."""
    in_hand = len(deck.starts_in_hand if deck else ())
    if in_hand > dealt:
        raise InputError(f"That deck has {in_hand} Quests, more than a hand holds. Take some out.")
    why = f"you can be dealt as few as {dealt}"
    if in_hand:
        why += f", and {count(in_hand, 'Quest')} must be among them"
    check_range("keep", keep, 0, dealt - in_hand, why=why)


def _from_list(given: int | None, option: str, deck: Deck | None, role: str) -> int | None:
    """How many such cards there are. The option is for a list that can't tell, or for no list."""
    if deck is None:
        return given
    listed = copies_in_role(deck, role)
    is_sure = not deck.unknown and (listed > 0 or deck.game is not None)
    if is_sure and given is not None:
        raise InputError(f"The list already gives its {option}: {listed}. Leave {option} out.")
    if given is None and (is_sure or listed):
        return listed
    return given
