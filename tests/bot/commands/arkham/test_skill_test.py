import pytest

BAG = "+1 0 0 -1 -1 -1 -2 -2 -3 -4 skull skull cultist tablet auto_fail elder_sign"
TEST = "test skill:5 difficulty:3 values:skull=-1 cultist=-1 tablet=-2 elder_sign=+1"


@pytest.mark.parametrize(
    ("more", "p"),
    [
        ("", 13 / 16),
        ("3x bless 2x curse", 424169 / 542640),
        ("3x frost", 44 / 57),
        ("helper:olive-0", 221 / 280),
        ("helper:statue", 39 / 40),
        ("helper:jacqueline", 257 / 280),
        ("3x bless 2x curse helper:olive-0", 128489 / 162792),
        ("seal:auto_fail", 13 / 15),
        ("by:2", 4 / 16),
    ],
)
def test_known_answers(cli, more, p):
    assert cli.json(f"{TEST} bag:{BAG} {more}")["p"] == p


@pytest.mark.parametrize(
    ("line", "p"),
    [
        ("skill:1 difficulty:1 bag:0 -1 skull skull auto_fail values:skull=0", 3 / 5),
        ("skill:1 difficulty:0 bag:0 -2 -8 auto_fail", 3 / 4),
        ("skill:9 difficulty:1 bag:0 frost frost", 2 / 3),
        ("skill:2 difficulty:2 bag:0 -3 cultist values:cultist=0 redraw", 1 / 2),
    ],
)
def test_faults_that_other_tools_have_had(cli, line, p):
    assert cli.json(f"test {line}")["p"] == p


def test_the_curve_runs_from_two_under_to_six_over(cli):
    found = cli.json(f"{TEST} bag:{BAG}")
    assert [row["skill"] for row in found["by_skill"]] == list(range(1, 10))
    assert found["p_without"] is None
    assert cli.json("test skill:0 difficulty:1 bag:0 +1")["by_skill"][0] == {"skill": 0, "p": 0.5}


def test_the_first_line_says_whether_to_use_the_helper(cli):
    assert cli.text(f"{TEST} bag:{BAG} helper:olive-0").startswith("Don't use Olive")
    assert cli.text(f"{TEST} bag:{BAG} helper:statue").startswith("Use the Statue")
    assert cli.json(f"{TEST} bag:{BAG} helper:statue")["p_without"] == 13 / 16


def test_missing_values_come_back_ready_to_edit(cli):
    message = cli.error(f"test skill:5 difficulty:3 bag:{BAG} values:skull=-1")
    assert "cultist=" in message
    assert "tablet=" in message


def test_an_elder_sign_with_no_value_is_said_to_be_zero(cli):
    assert "elder sign counts as +0" in cli.text("test skill:1 difficulty:1 bag:0 elder_sign")


def test_with_no_bag_it_shows_both_ways_to_give_one(cli):
    message = cli.error("test skill:5 difficulty:3")
    assert "/bag set" in message
    assert "add `bag:" in message
