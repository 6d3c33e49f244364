import csv
import io

import pytest


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("s:11 f:6", {"x": 2, "p": 55 / 136, "ev": 55 / 68, "payback_uses_net": None}),
        ("s:11 f:6 olive:true", {"x": 2, "p": 99 / 136, "ev": 99 / 68}),
        ("s:11 f:6 olive:true", {"payback_uses": 8, "payback_uses_net": 25}),
        ("s:12 f:2", {"x": 4, "ties": [5]}),
        ("s:12 f:2 olive:true", {"x": 4, "ev": 240 / 91}),
        ("s:12 f:2 helper:olive-0", {"ev": pytest.approx(2.9670, abs=5e-5)}),
        ("s:12 f:2 helper:olive-2", {"ev": pytest.approx(3.6044, abs=5e-5)}),
        ("s:12 f:2 helper:statue", {"ev": pytest.approx(2.5055, abs=5e-5)}),
        ("s:5 f:0", {"x": 5, "p": 1}),
        ("s:0 f:6", {"x": 0, "p": 0, "ev": 0}),
        ("s:1 f:6 olive:true", {"x": 0, "p": 0, "ev": 0}),
        ("bag:notz seal:auto_fail", {"x": 3, "ev": 99 / 91}),
    ],
)
def test_known_answers(cli, line, expected):
    found = cli.json(f"wan {line}")
    assert {key: found[key] for key in expected} == expected
    assert set(found) == {"s", "f", "x", "p", "ev", "ties", "policies", "plan"} | {
        "payback_uses",
        "payback_uses_net",
    }


def test_the_first_line_is_the_decision(cli):
    first = cli.text("wan s:11 f:6").splitlines()[0]
    assert first == "Stop after 2 tokens: 40.4% to collect, 0.81 on average."


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("s:12 f:2", "Stopping after 5 pays exactly the same"),
        ("s:12 f:2 olive:true", "pays 2.97: ask with `helper:olive-0`"),
        ("s:11 f:6", "Sealing one bust token would add 0.11"),
        ("s:0 f:6", "no way to collect"),
        ("s:1 f:6 olive:true", "no way to collect"),
        ("bag:notz seal:auto_fail", "Sealed: auto-fail"),
    ],
)
def test_the_reply_says(cli, line, words):
    assert words in cli.text(f"wan {line}")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("", "no saved bag"),
        ("s:-1 f:6", "s can't be -1"),
        ("s:999999999999 f:6", "Use 0 to 100"),
        ("s:0 f:0", "empty"),
        ("s:11", "s and f go together"),
        ("s:11 f:6 bag:notz", "not both"),
        ("s:11 f:6 seal:skull", "seal needs a bag"),
        ("s:11 f:6 olive:true helper:statue", "not both"),
        ("s:11 f:6 helper:statu", "Did you mean statue?"),
        ("bag:0 0 skul1", "skull"),
        ("bag:0 elder", "elder thing"),
        ("bag:0 0 skull seal:tablet", "tablet"),
        ("bag:999999999x skull", "100"),
    ],
)
def test_bad_input_names_its_cause(cli, line, words):
    assert words in cli.error(f"wan {line}")


def test_the_table_agrees_with_single_questions_and_its_csv(cli, tmp_path):
    cells = cli.json("wan-table olive:true")["cells"]
    assert len(cells) == 16 * 9
    one = cli.json("wan s:11 f:6 olive:true")
    assert {key: one[key] for key in ("s", "f", "x", "p", "ev", "ties")} in cells
    assert "| s \\ f |" in cli.text("wan-table olive:true", "--out", "out")
    rows = csv.DictReader(io.StringIO((tmp_path / "out/wan-table.csv").read_text("utf-8-sig")))
    assert [float(row["ev"]) for row in rows] == [cell["ev"] for cell in cells]


def test_the_table_never_rounds_a_chance_to_certainty(cli):
    text = cli.text("wan-table show:p digits:1 s_min:1 s_max:1 f_min:40 f_max:40")
    assert "<0.1" in text


@pytest.mark.parametrize("line", ["s_min:9 s_max:8", "s_min:0 s_max:40", "f_max:20"])
def test_a_table_of_no_rows_or_too_many_is_refused(cli, line):
    assert "A table has 1 to" in cli.error(f"wan-table {line}")
