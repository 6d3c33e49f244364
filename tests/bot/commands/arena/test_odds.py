import pytest


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("win_rate:50", {"p_max": 53 / 8192, "mean_wins": pytest.approx(2.99158, abs=5e-6)}),
        ("win_rate:80%", {"p_max": pytest.approx(0.44805, abs=5e-6), "mean_profit": None}),
        ("win_rate:0.8", {"mean_wins": pytest.approx(8.99833, abs=5e-6), "break_even": None}),
        ("win_rate:80 format:9/3", {"p_max": pytest.approx(0.61740, abs=5e-6)}),
        (
            "win_rate:60 format:1/1 rewards:0, 200 fee:100",
            {"mean_profit": 20, "break_even": pytest.approx(0.5)},
        ),
    ],
)
def test_known_odds(cli, line, expected):
    found = cli.json(f"arena odds {line}")
    assert {key: found[key] for key in expected} == expected


def test_the_short_format(cli):
    found = cli.json("arena odds win_rate:50 format:arena")["distribution"]
    assert [row["p"] for row in found] == [1 / 4, 1 / 4, 3 / 16, 1 / 8, 5 / 64, 7 / 64]


@pytest.mark.parametrize(
    ("line", "mean"),
    [
        ("runs:1-3", 1 / 3),
        ("runs:9 format:9/3", 11 / 13),
        ("runs:12", 7 / 8),
        ("runs:7-3, 12-2, 3-3", 23 / 32),
        ("runs:1-3 prior:10/10", 11 / 24),
    ],
)
def test_known_skill(cli, line, mean):
    assert cli.json(f"arena skill {line}")["win_rate"]["mean"] == pytest.approx(mean)


def test_the_forecast_averages_over_the_posterior(cli):
    forecast = cli.json("arena skill runs:7-3, 12-2, 3-3")["forecast"]
    assert forecast["mean_wins"] == pytest.approx(7.02967, abs=5e-6)
    assert forecast["p_max"] == pytest.approx(0.25025, abs=5e-6)


def test_little_data_is_too_early_to_tell(cli):
    assert cli.text("arena skill runs:7-3").startswith("Too early to tell")
    assert cli.text(f"arena skill runs:{'7-3, ' * 20}").startswith("A win rate of 69.8%")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("odds win_rate:1", "1%"),
        ("odds win_rate:101", "100"),
        ("odds win_rate:50 format:31/3", "30"),
        ("odds win_rate:50 fee:150", "go together"),
        ("odds win_rate:50 fee:150 rewards:1, 2", "13"),
        ("skill runs:12-3", "12-3"),
        ("skill runs:7-3 prior:0/1", "prior"),
    ],
)
def test_bad_input_names_its_cause(cli, line, words):
    assert words in cli.error(f"arena {line}")
