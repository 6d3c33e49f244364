import pytest

from bot.gateway.messages import escape


@pytest.mark.parametrize(
    ("text", "sent"),
    [
        ("**a** _b_ ~~c~~ ||d|| \\", r"\*\*a\*\* \_b\_ \~\~c\~\~ \|\|d\|\| \\"),
        ("[a](b)", r"\[a](b)"),
        ("# a\n  - b\n> c\n-# d", "\\# a\n  \\- b\n\\> c\n\\-# d"),
        ("2-3 > 1 #4", "2-3 > 1 #4"),
        ("`a_b` c_d `e", r"`a_b` c\_d \`e"),
        ("```\n- a_b\n```", "```\n- a_b\n```"),
        ("@here <#1> a://b", "@\u200bhere <\u200b#1> a:\u200b//b"),
    ],
)
def test_all_but_our_code_spans_is_literal(text, sent):
    assert escape(text) == sent
