"""What words mean in one deck: its cards, its game's groups and the player's own."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate

from calculators.decks.deck import Card, Deck
from calculators.decks.mulligan.goal import Noun
from calculators.decks.names import Names
from calculators.decks.want.meaning.described import Descriptions, Selection
from calculators.decks.want.meaning.games import words_of
from calculators.decks.want.meaning.hints import UnknownWordsError, is_a_role
from calculators.decks.want.meaning.nouns import costed_noun, either_noun, group_noun, own_noun
from calculators.decks.want.meaning.outside import Outside
from calculators.decks.want.syntax.tree import Words
from calculators.errors import InputError, nearest, quote
from calculators.text import count, fold, join, plain, singulars, tidy

_ARTICLE = re.compile("^(?:an?|any|the|my) ")
_BEFORE_A_COST = re.compile(r"(?:^| )(?:an?|any|of|at|that|which)$")
_JOINING = ("and", "or", "by", "on", "of")
_CONNECTORS = ("and", "or", "&", "+", "/", ",")
_PUNCTUATION = ("(", ",", "&", "+", "/", "-")
_COST_WORDS = ("drop", "drops", "cost", "mana")
_GROUPS_SHOWN = 8


class Vocabulary:
    """A card's whole name beats a group, and a group beats part of a name."""

    def __init__(self, deck: Deck) -> None:
        self.deck = deck
        self.names = Names(deck.cards, words_of(deck.game).nicknames)
        self.described = Descriptions(deck)
        self.own: dict[str, Selection] = {}
        """The player's groups, by name."""
        self._own_by_key: dict[str, Selection] = {}
        self.outside = Outside(deck, self.names)

    def define(self, name: str, selection: Selection) -> None:
        """Adds one of the player's groups."""
        self.own[name] = replace(selection, noun=group_noun(name), copy_limit=None)
        self._own_by_key |= dict.fromkeys(singulars(fold(name)), self.own[name])

    def is_name(self, text: str) -> bool:
        """Whether it is the whole name of a card, or of one of the player's groups."""
        return bool(self.names.whole(text) or self.names.in_either_number(text) or self._own(text))

    def knows(self, text: str) -> bool:
        return self.is_name(text) or text in self.described

    def is_one_name(self, text: str, *, or_part: bool = True) -> bool:
        """Whether it is one name, or part of one, and not grammar around shorter names."""
        typed = re.findall(r"[(),]|[^ (),]+", text)
        depths = accumulate({"(": 1, ")": -1}.get(word, 0) for word in typed)
        if typed[0] in _PUNCTUATION or typed[-1] in _PUNCTUATION or min(depths) < 0:
            return False
        items = " ".join("," if word in _CONNECTORS else word for word in typed).split(",")
        if len(items) > 1 and all(map(self.knows, items)):
            return self.names.spelled(typed)
        if self.knows(text):
            return True
        if not or_part or fold(typed[0]) in ("", "and", "or", "of", "x") or fold(text).isdigit():
            return False
        # `2 drop` is no Mana Drop, and `a pirate` is no A Pirate's Life.
        if len(items) == 1 and (text.strip() in _COST_WORDS or self.knows(" ".join(typed[1:]))):
            return False
        return self.names.has_words(typed) or (len(typed) > 1 and self.outside.has_words(typed))

    def words_here(self) -> list[str]:
        """A word for each group that has cards in this deck, the player's own first."""
        return [*self.own, *self.described.words_here()]

    def select(self, subjects: Sequence[Words]) -> Selection:
        """The cards of any of these. It is an error if there are none."""
        parts = [self._one(words, alone=len(subjects) == 1) for words in subjects]
        if len(parts) == 1 and parts[0].cards:
            return parts[0]
        noun = either_noun([part.noun for part in parts])
        cards = frozenset().union(*(part.cards for part in parts))
        if not cards:
            raise InputError(
                f"No card that this deck can draw matches {quote(noun.one)}. "
                f"{self._instead(subjects[0])} {self.deck.unknown_warning}".strip()
            )
        notes = [note for part in parts for note in part.notes]
        notes += [f"This deck has no {part.noun.many}." for part in parts if not part.cards]
        return Selection(noun, cards, any(part.by_facts for part in parts), tuple(notes))

    def _one(self, words: Words, *, alone: bool) -> Selection:
        """The cards of one choice in a piece. `alone` is false if `or` joins it to others."""
        found = self._by_cost(words) if words.cost else self._by_name(words.text, alone=alone)
        if words.but_not is None:
            return found
        left_out = self.select([words.but_not])
        if not found.cards & left_out.cards:
            raise InputError(
                f"No {found.noun.one} is among {left_out.noun.many}, so there is nothing to leave "
                f"out. To hold none, write `and no {left_out.noun.one}`."
            )
        other = f" other than {left_out.noun.one if left_out.noun.proper else left_out.noun.many}"
        noun = Noun(found.noun.one + other, found.noun.many + other)
        notes = found.notes + left_out.notes
        if left_out.noun.proper:
            notes += (f"To hold no {left_out.noun.one} at all, write `and no` before it.",)
        return Selection(noun, found.cards - left_out.cards, found.by_facts, notes)

    def _by_cost(self, words: Words) -> Selection:
        """The cards of a cost, within any group that is named beside it: `2-cost pirate`."""
        text = _ARTICLE.sub("", _BEFORE_A_COST.sub("", words.text))
        found = self._own(text) or self.described.select(text or "card", narrowed=True)
        if found is None or words.cost is None:
            raise UnknownWordsError(
                text,
                f"Only a group can go with a cost, and {quote(text)} is none.",
                f"Write `and` or `or` between two pieces. {self._some_groups()}",
            )
        drop = words.cost_word == "drop"
        cards = {card for card in found.cards if card.cost is not None and card.cost in words.cost}
        if drop and self.deck.drop and not text:
            cards = {card for card in cards if self.deck.drop in card.groups}
        noun = costed_noun(found.noun, words.cost, drop)
        return Selection(noun, frozenset(cards), True, found.notes)

    def _by_name(self, text: str, *, alone: bool) -> Selection:
        """The cards that words with no cost mean: a card, a group, or all that share a name."""
        bare = _ARTICLE.sub("", text)
        for name in (text, bare):
            if self.names.whole(name) and not self._is_line_of_a_group(name):
                return self._card(name)
            if own := self._own(name):
                return own
        if bare in _JOINING:
            raise InputError(
                f"A piece is empty beside `{bare}`. Name a card there, or take it out."
            )
        if group := self.described.select(bare):
            return self._group_or_card(group, bare, alone=alone)
        if len(named := self.names.all_matches(bare)) > 1 and self._means_any(text, bare):
            return Selection(group_noun(plain(bare, 30)), frozenset(named))
        if not named and (family := self._family(bare)):
            return family
        if bare.startswith("draw ") and self.names.has_words(bare.split()[1:]):
            bare = bare if self.names.matches(bare) else bare.removeprefix("draw ")
        if self.names.has_words(text.split()):
            return self._card(text)
        # `tutor` can be Worldly Tutor, but `a tutor` is any of a kind.
        return self._card(bare, as_a_kind=text.startswith(("a ", "an ")))

    def _family(self, text: str) -> Selection | None:
        """The cards of a group that have some words in their name: `Snake-Eye monster`."""
        name, _, last = text.rpartition(" ")
        group = self.described.select(last)
        if not group or is_a_role(name) or self.names.fit(name) != Names.WORDS:
            return None
        noun = Noun(f"{plain(name, 30)} {group.noun.one}", f"{plain(name, 30)} {group.noun.many}")
        cards = group.cards.intersection(self.names.all_matches(name))
        return Selection(noun, cards, by_facts=True)

    def _means_any(self, text: str, bare: str) -> bool:
        """`any Snake-Eye`, `a Signet` and `Moxes` mean every card with that in its name."""
        is_plural = not self.names.has_words(bare.split())
        is_one_of_a_kind = text.startswith(("a ", "an ")) or is_plural
        is_a_word = self.names.fit(bare) == Names.WORDS and not is_a_role(bare)
        return text.startswith("any ") or (is_one_of_a_kind and is_a_word)

    def _group_or_card(self, group: Selection, text: str, *, alone: bool) -> Selection:
        """Chooses for a word that is a group's, and may also be in a card's name."""
        whole, named = self.names.in_either_number(text), self.names.matches(text)
        if not group.cards and not named and (lines := self._lines_for(group)):
            return replace(group, cards=lines, notes=())
        if not group.cards and len(named) == 1 and (alone or whole):
            note = f"This deck has no {group.noun.many}, so {quote(text)} means {named[0].name}."
            return replace(self._card(text), by_facts=True, notes=() if whole else (note,))
        if self.deck.group(text) or len(named) != 1:
            return group
        if whole or group.cards == {*named}:
            return self._card(text)
        if self.names.fit(text) < Names.WORDS:
            return group
        note = f"{quote(text)} means all {group.noun.many}. For {named[0].name}, type its name."
        return replace(group, notes=(*group.notes, note))

    def _lines_for(self, group: Selection) -> frozenset[Card]:
        """The made-up lines that call a group by another of its words: `12 ramp`, `8 dorks`."""
        meant = ((card, self.described.select(tidy(card.name))) for card in self.deck.cards)
        return frozenset(card for card, its in meant if its and its.noun == group.noun)

    def _is_line_of_a_group(self, text: str) -> bool:
        """In `20 lands, 4 Forest` the first line is no card, and `lands` means all 24."""
        group, cards = self.deck.group(text), self.names.whole(text)
        return group is not None and all(c.any_number and group.name in c.groups for c in cards)

    def _card(self, text: str, *, as_a_kind: bool = False) -> Selection:
        """The one card of this name. `as_a_kind` is true after `a`, as in `a tutor`."""
        self.outside.refuse(text)
        if self.names.fit(text) < self._least_fit(text, as_a_kind):
            problem = f"No card in this deck matches {quote(text)}."
            raise UnknownWordsError(text, problem, self._what_would_match(text))
        card = self.names.find(text, f"For all of them, write `any {plain(text, 30)}`.")
        limit = None if card.any_number else card.copy_limit or self.deck.dealt_by.copy_limit
        notes = self._notes_on(text, card)
        return Selection(own_noun(card.name), frozenset([card]), False, notes, limit)

    def _least_fit(self, text: str, as_a_kind: bool) -> int:
        """A word for a kind of card must fit a name well: `black` is no Blackcleave Cliffs."""
        if self.described.select(text):
            return Names.INSIDE
        if is_a_role(text):
            return Names.WHOLE if as_a_kind else Names.WORDS
        return Names.WORDS if self.described.select(text, narrowed=True) else Names.INSIDE

    def _notes_on(self, text: str, card: Card) -> tuple[str, ...]:
        """Says how a name was read, where it could have meant something else."""
        notes = self.outside.notes_on(text, card)
        is_loose = self.names.fit(text) < (Names.WHOLE if is_a_role(text) else Names.STARTS)
        if not notes and (is_loose or len(self.names.all_matches(text)) > 1):
            notes.append(f"{quote(text)} is read as {card.name}.")
        group = self.described.select(text)
        if group and group.cards - {card} and fold(group.noun.one) != fold(card.name):
            all_of_it = count(sum(self.deck.cards[each] for each in group.cards), "card")
            fix = f"For all {all_of_it}, write `{group.noun.one}`."
            notes.append(f"{quote(text)} means the card. {fix}")
        return tuple(notes)

    def _own(self, text: str) -> Selection | None:
        known = sorted(singulars(fold(text)) & self._own_by_key.keys(), key=len)
        return self._own_by_key[known[-1]] if known else None

    def _instead(self, words: Words) -> str:
        """What to offer when the words were understood, but the deck has no such card."""
        if words.cost is None:
            return self._some_groups()
        costs = sorted({card.cost for card in self.described.drawn if card.cost is not None})
        if not costs:
            return "None of its cards has a known cost. Name the cards, or sort them with `groups`."
        if there := [cost for cost in costs if cost in words.cost]:
            return f"`cost {there[0]}` would match any card of that cost."
        return f"Choose another cost: its costs are {join(costs)}."

    def _what_would_match(self, text: str) -> str:
        if near := nearest(text, self.words_here(), cutoff=Names.NEAR):
            return f"{self.names.nearest(text)} Did you mean the group `{near[0]}`?".strip()
        return self.names.nearest(text) or self._some_groups()

    def _some_groups(self) -> str:
        if self.deck.game and not self.deck.groups and not self.own:
            return (
                f"There is no card data for {self.deck.dealt_by.title}, so a card is only its name "
                f"in its list, such as {next(iter(self.deck.cards)).name}. Sort them with `groups`."
            )
        if not (words := self.words_here()[:_GROUPS_SHOWN]):
            return "To give a set of cards a name, use `groups`."
        return f"Groups that would match: {join(words)}. For any other set, use `groups`."
