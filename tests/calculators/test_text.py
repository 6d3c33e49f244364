import unicodedata
from fractions import Fraction

import pytest

from calculators.errors import InputError, quote
from calculators.rates import parse_rate
from calculators.text import clip, count, fold, join, ordinal, tidy, whole_number, words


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
    [
        ("1", "ambiguous"),
        ("1.0", "ambiguous"),
        ("101", "Use 0% to 100%"),
        *((text, "Write it as 60") for text in ("-5", "nan", "6²", "½")),
    ],
)
def test_bad_rates(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_rate(text, "goal")


def test_quoted_text_is_one_short_printable_line():
    assert quote("a`b\n\x1b[31mc") == "“a'b [31mc”"
    assert len(quote("x" * 6000)) == 42


def test_names_fold_across_case_accents_and_punctuation():
    assert fold("N’Zoth's  Première-Łza!") == fold("nzoths premiere lza")


@pytest.mark.parametrize(
    ("text", "number"),
    [(" 12 ", 12), ("+12", 12), ("−3", -3), ("\uff11\uff12", 12), ("1,000", 1000), ("007", 7)],
)
def test_whole_numbers(text, number):
    assert whole_number(text) == number


@pytest.mark.parametrize(
    "text", ["", "1²", "1₂", "1½", "1①", "⒈", "1_0", "1 2", "1,00", "0,100", "1.0", "1e3", "9" * 31]
)
def test_what_is_no_whole_number(text):
    assert whole_number(text) is None


def test_no_character_grows_much_or_turns_into_a_digit():
    changing = [chr(code) for code in range(0x1FC00) if unicodedata.decomposition(chr(code))]
    assert "ﷺ" in changing
    for character in changing:
        for cleaned in (tidy(character), fold(character)):
            assert len(cleaned) <= 6
            assert character.isdecimal() or not any(c.isdecimal() for c in cleaned)


def test_accents_are_composed_a_few_at_a_time(monkeypatch):
    """Unicode's own sorting of them takes quadratic time."""
    lengths, normalize = [], unicodedata.normalize

    def measured(form, text):
        lengths.append(len(text))
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", measured)
    zalgo = "e" + "\u0301\u0316" * 1000
    assert (tidy(zalgo)[0], words(zalgo)) == ("é", ["e"])
    assert max(lengths) < 40


def test_ordinals():
    expected = "1st 2nd 3rd 4th 11th 12th 21st 113th"
    assert " ".join(map(ordinal, (1, 2, 3, 4, 11, 12, 21, 113))) == expected


def test_lists_counts_and_cuts():
    assert [join("abc"[:n], "or") for n in range(4)] == ["", "a", "a or b", "a, b or c"]
    assert [count(n, "copy", "copies") for n in (1, 1000)] == ["1 copy", "1,000 copies"]
    assert [clip("abcd", most) for most in (3, 4)] == ["ab…", "abcd"]
