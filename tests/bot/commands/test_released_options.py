"""Whatever could be typed in Discord at a release can still be typed."""

import json
from pathlib import Path

import pytest

from bot.gateway.registration import payload

RELEASED = [
    json.loads(row)
    for file in sorted(Path(__file__).parent.glob("options-*.jsonl"))
    for row in file.read_text("utf-8").splitlines()
]


def registered(name):
    parts = payload()
    for word in name.split():
        (part,) = (part for part in parts if part["name"] == word)
        parts = part.get("options", [])
    return {option["name"]: option for option in parts}


@pytest.mark.parametrize("released", RELEASED, ids=lambda released: released["command"])
def test_options_keep_their_types_ranges_and_choices(released):
    options = registered(released["command"])
    required = {old["name"] for old in released["options"] if old.get("required")}
    assert {name for name, option in options.items() if option.get("required")} <= required
    for old in released["options"]:
        option = options[old["name"]]
        assert option["type"] == old["type"], old
        if "min_value" in old:
            assert (
                option["min_value"] <= old["min_value"] <= old["max_value"] <= option["max_value"]
            )
        if option.get("choices"):
            assert set(old["choices"]) <= {choice["value"] for choice in option["choices"]}
