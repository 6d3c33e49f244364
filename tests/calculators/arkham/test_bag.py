from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from calculators.arkham.bag import parse_bag, parse_tokens
from calculators.arkham.presets import campaigns, suggest_presets
from calculators.arkham.tokens import ALL, describe
from calculators.arkham.values import Effect, describe_values, parse_values
from calculators.errors import InputError

DUNWICH_HARD = "0 0 0 -1 -1 -2 -2 -3 -3 -4 -5 skull skull cultist auto_fail elder_sign"


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("0, -3, [tablet], [elder_thing].", "0 -3 tablet elder_thing"),
        ("[frost][frost][blood]", "frost frost blood"),
        ("3 [cultist] tokens", "cultist cultist cultist"),
        ("<:tablet3:1234567890><a:ChaosFail:99> <:m2:5>", "tablet auto_fail -2"),
        (":ChaosElderOne::bless: :token_elder_sign:", "elder_thing bless elder_sign"),
        ("💀💀 ❄️", "skull skull frost"),
        ("['p1', 'm7', 'blue', 'red']", "+1 -7 elder_sign auto_fail"),
        ("Star; tentacles; hood; Broken Tablet", "elder_sign auto_fail cultist tablet"),
        ("AF et Sk", "auto_fail elder_thing skull"),
        ("+0 -0 –4 −5 —6", "0 0 -4 -5 -6"),
        ("minus one, plus 1, zero", "-1 +1 0"),
        ("2x curse, tablet x2, skullx2, 2 x -3", "curse curse tablet tablet skull skull -3 -3"),
        ("0 x2 -1x2 2x0", "0 0 0 0 -1 -1"),
        ("x2 skull x2 hood", "skull skull cultist cultist"),
        ("[skull] ×2, frost (x2), bless 2x", "skull skull frost frost bless bless"),
        ("2 elder things and 2 blessings", "elder_thing elder_thing bless bless"),
        ("0 tablet -3 curses", "0 tablet -3 curse"),
        ("- skull\r\n- -1\r\n- auto-fail", "skull -1 auto_fail"),
        ("-1-1-2", "-1 -1 -2"),
        ("\uff0b\uff11\u00a0\u200bskull", "+1 skull"),
        ("red curse blood", "auto_fail curse blood"),
        ("dunwich hard", DUNWICH_HARD),
        ("Hard DWL", DUNWICH_HARD),
        ("Return to The Dunwich Legacy (Hard)", DUNWICH_HARD),
        ("dwl hard, 2x bless", DUNWICH_HARD + " bless bless"),
        ("dwl hard -1", DUNWICH_HARD + " -1"),
        ("dwl hard + 2 curses", DUNWICH_HARD + " curse curse"),
    ],
)
def test_spellings(typed, expected):
    assert parse_bag(typed).tokens == Counter(expected.split())


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("elder", "elder sign or elder thing"),
        ("skull 3", "no sign"),
        ("1 0 0 -1", r"\+1 or -1"),
        ("2, skull", "no sign"),
        ("- 2 skulls", "ambiguous"),
        ("+2", r"\+1 to -8"),
        ("-1.0", r"\+1 to -8"),
        ("0x skull", "count can't"),
        ("skul", "Did you mean skull"),
        ("dunwitch hard", "Did you mean dunwich"),
        ("dunwich hrad", "Did you mean hard"),
        ("skull dunwich", "at its start"),
        ("hotel easy", "standard or hard"),
        ("dream eaters", "two bags"),
        ("11 curses", "only 10"),
        ("eoe hard, 7x frost", "only 8"),
        ("13 blood", "only 12"),
        ("999999999x skull", "1 to 100"),
        ("9" * 5000 + "x skull", "1 to 100"),
        ("60x 0, 60x -1", "up to 100"),
        (" , ", "empty"),
        ("skull " * 1001, "too long"),
    ],
)
def test_bad_bags_name_the_cause(typed, cause):
    with pytest.raises(InputError, match=cause) as error:
        parse_bag(typed)
    assert len(str(error.value)) < 300


def test_every_suggested_preset_reads_back_as_itself():
    names = suggest_presets("")
    assert len(names) == sum(len(campaign.bags) for campaign in campaigns())
    assert [parse_bag(name).preset for name in names] == names
    assert suggest_presets("dun ha") == ["The Dunwich Legacy, hard"]


def test_a_preset_is_standard_unless_told():
    assert parse_bag("notz").preset == "Night of the Zealot, standard"
    assert "auto_fail" not in parse_bag("hemlock").tokens


@given(st.dictionaries(st.sampled_from(ALL), st.integers(1, 5), min_size=1))
def test_a_described_bag_reads_back(tokens):
    assert parse_bag(describe(tokens)).tokens == tokens


PIECES = ["skull", "elder", " ", ",", "x", "-", "+", "0", "2", "=", ":", "<", "dwl", "redraw", "²"]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=10).map("".join))
@pytest.mark.parametrize("parse", [parse_bag, parse_tokens, parse_values])
def test_any_text_gives_a_result_or_a_user_error(parse, text):
    try:
        result = parse(text)
    except InputError as error:
        result = str(error)
    assert result


def test_values():
    values = parse_values("Skull: –2, hood -1 reveal another; tablet=auto-fail Elder Sign = pass")
    assert values == {
        "skull": Effect(-2),
        "cultist": Effect(-1, redraw=True),
        "tablet": Effect(fails=True),
        "elder_sign": Effect(passes=True),
    }
    assert parse_values(describe_values(values)) == values


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("skull=2", "no sign"),
        ("skull=-X", "Can't read"),
        ("skull=?", "Can't read"),
        ("skull=-1.5", "Can't read"),
        ("skull=", "needs one value"),
        ("skull=-1 -2", "needs one value"),
        ("skull=fail pass", "needs one value"),
        ("skull=-1 skull=-2", "two values"),
        ("skull=-1 redarw", "Did you mean redraw"),
        ("bless=+3", "rules fix"),
        ("skull=-99", "-20 to"),
    ],
)
def test_bad_values_name_the_cause(typed, cause):
    with pytest.raises(InputError, match=cause):
        parse_values(typed)
