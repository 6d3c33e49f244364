from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from calculators.decks.deck import Card, Deck, Group
from calculators.decks.games import read_deck
from calculators.decks.rules import RULES
from calculators.decks.want.counts import counted
from calculators.decks.want.resolve import names_cards, read_want
from calculators.decks.want.syntax.parser import parse_want
from calculators.decks.want.syntax.shorthand import without_seat
from calculators.decks.want.syntax.tree import AllOf, AnyOf, Copies, Span, Words, WrittenPiece
from calculators.errors import InputError
from tests.support.decks import code, swapped

WARRIOR = read_deck(code())
GROUPS = tuple(map(Group.regular, ("minion", "spell", "pirate", "dragon", "murloc", "legendary")))
CARDS = {
    Card(("Patches the Pirate",), 1, ("minion", "pirate", "legendary")): 1,
    Card(("Deckhand",), 1, ("minion", "pirate")): 2,
    Card(("A Pirate's Life",), 6, ("spell",)): 3,
    Card(("Shadowstep",), 0, ("spell",)): 2,
    Card(("Leeroy Jenkins",), 5, ("minion", "legendary")): 1,
    Card(("Captain",), 3, ("minion", "pirate")): 4,
    Card(("Dragonfire Potion",), 6, ("spell",)): 5,
    Card(("Wisp",), 2, ("minion",)): 12,
}
PIRATES = Deck("", "hearthstone", CARDS, GROUPS, "minion", game="hearthstone")
HARD_NAMES = [
    *("Lock and Load", "Sink or Swim", "Yogg-Saron, Hope's End", "Flurry (Rank 1)", "No Mercy"),
    *("99 Puppies", "Two by Four", "Another Chance", "At Least It's a Dry Heat", "Count on Luck"),
    *("Ash Blossom & Joyous Spring", "And They Shall Know No Fear", "Mana Drop", "14558128", "N"),
    *("One Hit Wonder", ".25 Automatic", "Fire // Ice", "Charizard-EX", "Charizard ex", "Curve"),
    *("Flashlight (0)", "Flashlight (3)", "Both Hands", "Trial by Fire", '"Ach! Hans, Run!"'),
]
HARD = Deck("", "hearthstone", {Card((name,), 2): 3 for name in HARD_NAMES}, game="hearthstone")


def read(text, deck=None, groups=None, turn=None, rules="hearthstone"):
    return read_want(text, RULES[rules], deck, groups, turn)


def pieces(text, deck=None, **more):
    """Each as (least, most, copies, turn)."""
    goal = read(text, deck, **more).goal
    return [(need.least, need.most, goal.copies(need), goal.due(need)) for need in goal.pieces]


def test_the_tree_knows_no_deck():
    assert parse_want("(2-4 lands and no Patches) or 1 of 6 weapons by 3") == AnyOf(
        (
            AllOf(
                (
                    AllOf(
                        (
                            WrittenPiece((Words("lands"),), Span(2, 4)),
                            WrittenPiece((Words("patches"),), Span(0, 0)),
                        )
                    ),
                )
            ),
            WrittenPiece((Copies(6, "weapons"),), Span(1), 3),
        )
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1 of 2 and 3 by 4", [(1, None, 2, 4), (1, None, 3, 4)]),
        ("at least 2 copies of 6 by turn 3 & 2x 4 by t2", [(2, None, 6, 3), (2, None, 4, 2)]),
        ("2-4 of 24", [(2, 4, 24, 1)]),
        ("2 – 4 of 24 in my opening hand", [(2, 4, 24, 0)]),
        ("between two and four of 24 lands", [(2, 4, 24, 1)]),
        ("2 or 3 of 24", [(2, 3, 24, 1)]),
        ("exactly 1 of 3, at most 1 of 6", [(1, 1, 3, 1), (0, 1, 6, 1)]),
        ("none of 2 + 0 of 3", [(0, 0, 2, 1), (0, 0, 3, 1)]),
        ("more than 1 of 4 and fewer than 2 of 5", [(2, None, 4, 1), (0, 1, 5, 1)]),
        ("2+ of 4 and 2 or fewer of 5", [(2, None, 4, 1), (0, 2, 5, 1)]),
        ("one of four on turn two.", [(1, None, 4, 2)]),
        ("1 of 7 1-drops by 1 and 1 of 10 mana rocks", [(1, None, 7, 1), (1, None, 10, 1)]),
        ("T1 1 of 4 into turn two 2 of 8", [(1, None, 4, 1), (2, None, 8, 2)]),
        ("1 of 4 t2 plus 1 of 5 before turn 4", [(1, None, 4, 2), (1, None, 5, 3)]),
        (">=2 of 24 in my opener; <3 of 9 in opening 7", [(2, None, 24, 0), (0, 2, 9, 0)]),
        ("≤1 of 4 and >1 of 5 and only 1 of 6", [(0, 1, 4, 1), (2, None, 5, 1), (1, 1, 6, 1)]),
        ("2 of 24 or fewer at turn 2", [(0, 2, 24, 2)]),
        ("2 of 9 or fewer turn 3", [(0, 2, 9, 3)]),
        ("a 2-of by turn 4 and 2 of a four-of", [(1, None, 2, 4), (2, None, 4, 4)]),
        ("both of 2 and all of 3", [(2, None, 2, 1), (3, None, 3, 1)]),
    ],
)
def test_counts(text, expected):
    assert pieces(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("fiery war axe AND upgrade", [(1, None, 2, 1), (1, None, 2, 1)]),
        ("Squire or Gnome by turn 2", [(1, None, 4, 2)]),
        ("lock and load and yogg-saron, hope’s end", [(1, None, 1, 1), (1, None, 1, 1)]),
        ("2 of Lock and Load or Wisp by 3", [(2, None, 2, 3)]),
        ("ecuyere d'argent & 烈火の戦斧", [(1, None, 2, 1), (1, None, 2, 1)]),
        ("1-drop by 1, and 2 drops by 2", [(1, None, 6, 1), (1, None, 6, 2)]),
        ("2 of cost 1–2", [(2, None, 16, 1)]),
        ("cost 2 weapon and 1-cost spells", [(1, None, 2, 1), (1, None, 2, 1)]),
        ("any weapon cost 2 - 4", [(1, None, 2, 1)]),
        ("2 of a weapon, or a hero", [(2, None, 4, 1)]),
        ("weapon or axe", [(1, None, 4, 1)]),
        ("cost 6+", [(1, None, 4, 1)]),
        ("lock and lo by 2", [(1, None, 1, 2)]),
    ],
)
def test_what_the_first_release_read_keeps_its_meaning(text, expected):
    assert pieces(text, WARRIOR) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("pirate", [(1, None, 7, 1)]),
        ("a pirate", [(1, None, 7, 1)]),
        ("any pirate", [(1, None, 7, 1)]),
        ("three Pirates", [(3, None, 7, 1)]),
        ("patches the pirate", [(1, None, 1, 1)]),
        ("pirate's life", [(1, None, 3, 1)]),
        ("both Shadowsteps", [(2, None, 2, 1)]),
        ("one drop", [(1, None, 3, 1)]),
        ("two 1-drops", [(2, None, 3, 1)]),
        ("1 or 2 drop", [(1, None, 15, 1)]),
        ("2 cost 6", [(2, None, 8, 1)]),
        ("2 or less", [(1, None, 17, 1)]),
        ("2 or less pirates", [(0, 2, 7, 1)]),
        ("cost 1 or less spell", [(1, None, 2, 1)]),
        ("Leeroy on 5", [(1, None, 1, 5)]),
        ("no Patches", [(0, 0, 1, 1)]),
        ("no (Patches or Leeroy)", [(0, 0, 2, 1)]),
        ("legendary pirate", [(1, None, 1, 1)]),
        ("non-pirate minions", [(1, None, 13, 1)]),
        ("3-cost pirate", [(1, None, 4, 1)]),
        ("(wisp and captain) by 3", [(1, None, 12, 3), (1, None, 4, 3)]),
        ("1-drop, 2-drop, 3-drop on curve", [(1, None, 3, 1), (1, None, 12, 2), (1, None, 4, 3)]),
        ("curve", [(1, None, 3, 1), (1, None, 12, 2), (1, None, 4, 3)]),
        ("Shadowstep and Leeroy on curve", [(1, None, 2, 1), (1, None, 1, 5)]),
        ("Captain on curve and Wisp by 1", [(1, None, 4, 3), (1, None, 12, 1)]),
        ("t2 wisp or captain and t5 leeroy", [(1, None, 16, 2), (1, None, 1, 5)]),
        (
            "t2 wisp or 2 captains and t5 leeroy",
            [(1, None, 12, 2), (2, None, 4, 2), (1, None, 1, 5)],
        ),
        ("Shadowstep x2 but no Patches", [(2, None, 2, 1), (0, 0, 1, 1)]),
        ("2 pirates or more t3, 2 wisps or less", [(2, None, 7, 3), (0, 2, 12, 3)]),
        ("two 1-drops or fewer", [(0, 2, 3, 1)]),
        ("either wisp or captain", [(1, None, 16, 1)]),
        ("neither patches nor leeroy", [(0, 0, 2, 1)]),
        ("3 wisps or a captain", [(3, None, 12, 1), (1, None, 4, 1)]),
        ("3 wisps or a 1-drop", [(3, None, 12, 1), (1, None, 3, 1)]),
        ("3 of wisp or a captain", [(3, None, 16, 1)]),
        ("pirate 1-drop", [(1, None, 3, 1)]),
        ("both shadowstep and leeroy", [(1, None, 2, 1), (1, None, 1, 1)]),
        ("both shadowsteps and leeroy", [(2, None, 2, 1), (1, None, 1, 1)]),
        ("wisp, captain or leeroy", [(1, None, 17, 1)]),
        ("one of wisp, captain, leeroy", [(1, None, 17, 1)]),
        ("2 of wisp, captain", [(2, None, 16, 1)]),
        ("2x wisp, captain", [(2, None, 12, 1), (1, None, 4, 1)]),
        ("no wisp, captain or leeroy", [(0, 0, 17, 1)]),
        ("wisp, captain, leeroy", [(1, None, 12, 1), (1, None, 4, 1), (1, None, 1, 1)]),
        ("one of each legendary", [(1, None, 1, 1), (1, None, 1, 1)]),
        ("a pirate other than patches", [(1, None, 6, 1)]),
        ("2 minions with cost 1 by 3", [(2, None, 3, 3)]),
        ("wisp without a spell", [(1, None, 12, 1), (0, 0, 10, 1)]),
        ("1-drop into 2-drop", [(1, None, 3, 1), (1, None, 12, 2)]),
        ("odds of drawing a wisp by my 3rd turn", [(1, None, 12, 3)]),
        ("draw leeroy in the first 4 turns", [(1, None, 1, 4)]),
        ("open with a wisp and a captain", [(1, None, 12, 0), (1, None, 4, 0)]),
        ("a turn two play", [(1, None, 12, 2)]),
        ("something to play on turn 2", [(1, None, 17, 2)]),
        ("2 pirates 1 wisp", [(2, None, 7, 1), (1, None, 12, 1)]),
        ("not drawing 2 pirates by 3", [(0, 1, 7, 3)]),
        ("all minions", [(0, 0, 10, 1)]),
        ("wisp by round 2", [(1, None, 12, 2)]),
        ("two of 2 or less", [(2, None, 17, 1)]),
        ("1 or 2 cost 2", [(1, 2, 12, 1)]),
        ("a 2 or less", [(1, None, 17, 1)]),
        ("wisp / captain", [(1, None, 16, 1)]),
        ("minion with mv 2 or 3", [(1, None, 16, 1)]),
        ("mv 2 or 3", [(1, None, 16, 1)]),
        ("a pirate under 3 mana", [(1, None, 3, 1)]),
        ("double shadowstep and at least a wisp", [(2, None, 2, 1), (1, None, 12, 1)]),
        ("a potion spell", [(1, None, 5, 1)]),
        ("1 of 4 captain and 2 wisps", [(1, None, 4, 1), (2, None, 12, 1)]),
        ("minion cmc<=1", [(1, None, 3, 1)]),
        ("any p", [(1, None, 9, 1)]),
        ("no Patches and Leeroy on curve", [(0, 0, 1, 5), (1, None, 1, 5)]),
    ],
)
def test_words_for_cards(text, expected):
    assert pieces(text, PIRATES) == expected


def test_curve_leaves_out_the_costs_that_the_deck_lacks():
    deck = Deck("", "hearthstone", {card: n for card, n in CARDS.items() if card.cost != 2})
    assert pieces("curve", deck) == [(1, None, 3, 1), (1, None, 4, 3)]


@pytest.mark.parametrize("name", HARD_NAMES)
def test_a_name_may_hold_words_of_the_grammar(name):
    def found(text):
        want = read(text, HARD)
        return [(piece.least, piece.noun.one) for piece in want.goal.pieces]

    other = "Sink or Swim" if name != "Sink or Swim" else "No Mercy"
    assert found(name) == [(1, name)]
    assert found(f"2 {name} by 3, no {other}") == [(2, name), (0, other)]
    assert found(f"({other}) and (2 of {name})") == [(1, other), (2, name)]
    assert found(f"{name} or {other} on curve") == [(1, f"{name} or {other}")]
    assert found(f"1 or 2 {name}") == found(f"any {name} on curve, {other}")[:1] == [(1, name)]
    assert found(f"{other} by 1 or two {name} by 2") == [(1, other), (2, name)]


@pytest.mark.parametrize("part", ["one hit", "by fire", "rank 1", "yogg-saron, ho", "2 of one"])
def test_part_of_such_a_name_finds_it(part):
    ((least, _, copies, _),) = pieces(part, HARD)
    assert (least, copies) == (2 if part.startswith("2") else 1, 3)


def test_a_number_word_is_no_name_inside_a_phrase():
    assert pieces("one or two lock and load", HARD) == [(1, 2, 3, 1)]
    assert pieces("2 of two or less", HARD) == pieces("2 of cost 0-2", HARD)


def test_an_unknown_card_is_outside_no_group():
    deck = replace(PIRATES, cards=CARDS | {Card(("Newcomer",), known=False): 2})
    assert pieces("non-pirate", deck) == pieces("non-pirate", PIRATES)


def test_a_basic_energy_is_no_basic():
    kinds = read("1 of 4 basics and 1 of 8 basic energy", rules="pokemon").goal.kinds
    assert [kind.basic for kind in kinds] == [True, False]


def test_passcodes_joined_by_or_are_no_range():
    deck = Deck("", "yugioh", {Card((name,)): 3 for name in ("14558128", "04031928", "x")})
    assert pieces("14558128 or 04031928", deck) == [(1, None, 6, 1)]


def test_and_and_its_sign_are_alike_within_a_name():
    for text in ("ash blossom and joyous spring or no mercy", "no mercy or lock & load"):
        assert pieces(text, HARD) == [(1, None, 6, 1)]


def test_only_a_kind_of_one_card_in_two_pieces_goes_by_its_name():
    kinds = read("pirate and legendary", PIRATES).goal.kinds
    assert [kind.noun and kind.noun.one for kind in kinds] == ["Patches the Pirate", None, None]


def test_a_piece_of_several_costs_is_on_curve_if_any_of_its_cards_is():
    want = read("pirate on curve", PIRATES)
    assert pieces("pirate on curve", PIRATES) == [(1, None, 3, 1), (1, None, 4, 3)]
    assert want.goal.combos == ((0,), (1,))
    assert [piece.noun.one for piece in want.goal.pieces] == ["turn-1 pirate", "Captain"]


def test_a_modal_land_gives_the_lands_no_cost():
    deck = read_deck("22 Mountain, 2 Kazuul's Fury, 4 Goldspan Dragon, 32 Relentless Rats", "magic")
    found = pieces("3 lands and Goldspan on curve", deck, rules="magic")
    assert found == [(3, None, 24, 5), (1, None, 4, 5)]
    assert "write `5 lands`" in read("5 mana", deck, rules="magic").notes[0]


def test_the_commander_is_not_taken_for_a_card_whose_back_has_its_name():
    listed = (
        "Commander\n1 Kiki-Jiki, Mirror Breaker\n\nDeck\n1 Fable of the Mirror-Breaker\n98 Mountain"
    )
    with pytest.raises(InputError, match=r"the commander.* not shuffled"):
        read("kiki", read_deck(listed), rules="commander")


def test_ally_is_the_trait_and_a_slot_is_named_by_what_fills_it():
    groups = (Group.regular("ally"), Group.regular("ally slot", "ally"))
    cards = {Card(("Pet",), 1, ("ally",)): 3, Card(("Guard",), 2, ("ally", "ally slot")): 2}
    deck = Deck("", "arkham", cards, groups, game="arkham")
    assert pieces("ally", deck) == [(1, None, 5, 1)]
    assert read("ally slot", deck).goal.pieces[0].noun.one == "ally-slot asset"


def test_a_comma_between_two_whole_names_is_and():
    deck = read_deck("6 red, 5 blue, 3 red blue, 26 other", "yugioh")
    assert pieces("red, blue", deck) == [(1, None, 6, 1), (1, None, 5, 1)]
    assert pieces("red blue", deck) == [(1, None, 3, 1)]


@pytest.mark.parametrize(
    ("text", "combos"),
    [
        ("wisp and captain or leeroy", ((0, 1),)),
        ("(wisp and no patches) or (captain and leeroy and no patches)", ((0, 1), (2, 3, 1))),
        ("wisp and (captain by 3 or 2 shadowstep)", ((0, 1), (0, 2))),
        ("wisp or no patches", ((0,), (1,))),
        ("3 wisps or 2 wisps and captain", ((0,), (1, 2))),
        ("curve or leeroy", ((0, 1, 2), (3,))),
    ],
)
def test_combos(text, combos):
    assert read(text, PIRATES).goal.combos == combos


def test_a_label_stands_for_the_same_cards_wherever_it_is():
    want = read("(1 of 9 Starter and none of 2 bricks) or (1 of 6 and no brick)")
    assert [kind.copies for kind in want.goal.kinds] == [9, 2, 6]
    assert want.goal.combos == ((0, 1), (2, 1))
    assert [piece.noun.one for piece in want.goal.pieces] == ["Starter", "brick", "C"]


def test_overlapping_groups_become_disjoint_kinds_and_the_reply_is_told():
    want = read("pirate and legendary", PIRATES)
    copies = [[want.goal.kinds[k].copies for k in need.kinds] for need in want.goal.pieces]
    assert copies == [[1, 6], [1, 1]]
    assert want.notes[0].startswith("Patches the Pirate counts for both pirates and legendaries")
    assert read("pirate and another legendary", PIRATES).notes == ()


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("dragon", "no dragons, so “dragon” means Dragonfire Potion"),
        ("wisp or murloc", "This deck has no murlocs."),
        ("3 wisps, captain or leeroy", "A comma counts as `and`"),
        ("no wisp, captain", "A comma counts as `and`"),
        ("3 wisps or captain", "counts all its cards together"),
        ("cost 1 minion or spell", "not across `or`"),
        ("wisp, captain or leeroy", "any one will do"),
        ("all pirates", "`all` means every copy"),
        ("wisp and captain or leeroy and patches", "`or` binds tighter"),
        ("wisp and captain by 3 and leeroy by 5", "Wisp is due with the last piece"),
        ("3 of 24 lands", "For Magic, add `rules:magic`"),
        ("fire", "“fire” is read as Dragonfire Potion"),
        ("pirate by 1 and pirate by 2", "One card can count for both"),
    ],
)
def test_a_reading_that_could_surprise_is_said(text, note):
    assert note in read(text, PIRATES).notes[0]


@pytest.mark.parametrize("text", ["2 of wisp or captain", "both shadowsteps, leeroy", "leer, capt"])
def test_a_plain_reading_needs_no_note(text):
    assert read(text, PIRATES).notes == ()


def test_costs_skip_a_quest_but_its_name_finds_it():
    deck = read_deck(swapped("Fire Plume's Heart"))
    assert pieces("cost 1", deck) == [(1, None, 8, 1)]
    assert [(k.copies, k.held) for k in read("fire plume", deck).goal.kinds] == [(1, 1)]


def test_a_players_groups():
    groups = "Early = cost 0-1 ;finishers: Leeroy, Dragonfire\nall-in = early or finisher"
    assert pieces("2 early and finisher and all-in", PIRATES, groups=groups) == [
        (2, None, 5, 1),
        (1, None, 6, 1),
        (1, None, 11, 1),
    ]
    assert pieces("pirate", PIRATES, groups="pirate = wisp") == [(1, None, 12, 1)]


def test_a_made_up_line_of_lands_joins_the_real_ones():
    deck = read_deck("20 lands, 4 Forest, 36 other", "magic")
    assert pieces("3 lands", deck, rules="magic") == [(3, None, 24, 1)]


@pytest.mark.parametrize(
    ("groups", "cause"),
    [
        ("early", "as a group"),
        ("a = wisp, b = captain", "`;` between"),
        ("wisps = captain", "already the name"),
        ("big = leeroy; big = captain", "already the name"),
        ("12 = wisp", "own meaning"),
        ("big = 2 leeroy", "count or a deadline"),
        ("big = leroy jenkins", "Nearest: Leeroy Jenkins"),
        ("; ".join(f"g{i} = wisp" for i in range(21)), "up to 20"),
        ("big = " + "wisp or " * 300, "groups is too long"),
    ],
)
def test_bad_groups(groups, cause):
    with pytest.raises(InputError, match=cause):
        read("wisp", PIRATES, groups)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Leroy Jenkins", "Nearest: Leeroy Jenkins"),
        ("pyrate", "Did you mean the group `pirate`"),
        ("p", "matches .*Type more"),
        ("murloc", "Groups that would match: minion"),
        ("6-drop", "`cost 6` would match"),
        ("cost 4", "its costs are 0, 1, 2, 3, 5 and 6"),
        ("3 of shadowstep", "only 2 copies"),
        ("both captains", "this has 4"),
        ("at most 2 shadowsteps", "Every hand"),
        ("wisp and 2", "mixes a bare number"),
        ("wisp and", "empty"),
        ("wisp and by turn 3", "empty"),
        ("wisp by 31", "0 to 30"),
        ("wisp by 1²", "No card"),
        ("1² wisp", "No card"),
        ("wisp, wisp", "same piece twice"),
        ("another wisp", "needs a piece before it"),
        ("wisp and another no patches", "can't go with"),
        ("2 of (wisp and captain)", "before brackets"),
        ("2 pirates on curve", "turns 1 and 3"),
        ("pirate with legendary", "one piece or two"),
        ("wisp but not captain", "nothing to leave out"),
        ("wisp but captain", "Between two pieces"),
        ("2 of each pirate", "one of each"),
        ("missing wisp and captain", "Say what you would hold"),
        ("a level 8", "from “level 8” on"),
        ("2 different cards", "up to 4 names"),
        ("1 of 3 captain and wisp", "mixes a bare number"),
        ("1 of 2-4", "one number"),
        ("wisp or less", "needs one plain number"),
        ("2 wisp x2", "both before and after"),
        ("t1 wisp by 2", "a second deadline"),
        ("wisp/captain", "with spaces around it"),
        ("2 curve", "its own counts"),
        ("cost 2 wisp", "Only a group can go with a cost"),
        ("(wisp", "never closed"),
        ("wisp)", "no `\\(` before"),
        ("((((wisp))))", "up to 3 deep"),
        ("wisp (captain)", "from “\\(captain\\)” on"),
        ("1 or 3 wisps", "neighbouring"),
        ("1 and 1 and 1 and 1 and 1 and 1 and 1", "up to 6"),
        ("1 of 4 or 6", "bare counts"),
        ("27204311", "has the number 27204311"),
        ("1 of 0", "0 copies"),
        ("1 of 4 on curve", "no cost"),
        ("1 of 4 in 40", "as a label"),
        ("1 of 4 going second", "as a label"),
        ("1 of 4 ramp and 2 of 5 ramp", "two counts"),
        ("wisp " * 201, "up to 1,000"),
    ],
)
def test_bad_wants(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text, PIRATES)


def test_a_curve_in_arkham_comes_with_a_caution():
    assert "a cost is not a turn" in read("wisp on curve", PIRATES, rules="arkham").notes[0]


def test_two_different_cards_are_any_two_names():
    assert read("2 different pirates and wisp", PIRATES).goal.combos == (
        (0, 1, 3),
        (0, 2, 3),
        (1, 2, 3),
    )


@pytest.mark.parametrize(
    ("text", "with_17"),
    [
        ("3 lands by turn 3", "3 of 17 lands by 3"),
        ("no Leyline in my opening hand", "none of 17 Leyline by 0"),
        ("2 or more prized", "2 of 17 prized"),
        ("2-4 lands and Opt", None),
        ("a 2 drop by 2", "1 of 17 2-drop by 2"),
        ("Opt on curve", None),
        ("a trigger in my life", None),
        ("1 of 4", None),
    ],
)
def test_one_piece_can_take_its_copies_from_elsewhere(text, with_17):
    assert counted(text, 17) == with_17


def test_names_with_no_deck_are_shown_as_counts():
    with pytest.raises(InputError, match="like `2-4 of 24 lands and 1 of 8 ramp by 2`"):
        read("2-4 lands and ramp by 2")
    with pytest.raises(InputError, match="like `3 of 36 lands`"):
        read("36 lands")


def test_a_seat_is_taken_out_of_a_want():
    assert without_seat("Bolt on the draw by 2") == ("Bolt by 2", "second")
    assert without_seat("a starter, Going First?") == ("a starter?", "first")
    assert without_seat("Bolt on the drawbridge") == ("Bolt on the drawbridge", None)


def test_which_wants_take_a_deck():
    assert [names_cards(text) for text in ("2-4 of 24 lands", "3 lands", "14558128")] == [
        False,
        True,
        True,
    ]


WORDS = [
    *("and", "or", ",", "(", ")", "no", "another", "2", "1-2", "of", "by", "on", "curve", "cost"),
    *("drop", "wisp", "pirate", "captain", "«", "both", "at most", "or less", "²", "x", "+", "\0"),
]


@settings(max_examples=60)
@given(st.lists(st.sampled_from(WORDS), min_size=1, max_size=9), st.sampled_from([PIRATES, None]))
def test_any_text_is_a_sound_goal_or_a_users_error(words, deck):
    try:
        goal = read(" ".join(words), deck).goal
    except InputError:
        return
    assert sorted({index for combo in goal.combos for index in combo}) == [*range(len(goal.pieces))]
    assert all(need.least <= goal.copies(need) for need in goal.pieces)
