from fractions import Fraction

import pytest

from calculators.errors import InputError, quote
from calculators.rates import parse_rate
from calculators.text import fold


@pytest.mark.parametrize(
    "text", ["60", "60%", " 60 % ", "0.6", ".6", "0,6", "60.0", "\uff16\uff10"]
)
def test_spellings_of_a_rate(text):
    assert parse_rate(text, "goal") == Fraction(3, 5)


def test_a_percent_sign_always_means_percent():
    assert parse_rate("1%", "goal") == Fraction(1, 100)
    assert parse_rate("0.5%", "goal") == Fraction(1, 200)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("1", "ambiguous"), ("1.0", "ambiguous"), ("101", "100%"), ("-5", "60%"), ("nan", "60%")],
)
def test_bad_rates(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_rate(text, "goal")


def test_quoted_text_is_one_short_printable_line():
    assert quote("a`b\n\x1b[31mc") == "“a'b [31mc”"
    assert len(quote("x" * 6000)) == 42


def test_names_fold_across_case_accents_and_punctuation():
    assert fold("N’Zoth's  Première-Łza!") == fold("nzoths premiere lza")
