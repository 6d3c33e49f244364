from copy import deepcopy

from bot.gateway.registration import payload, same_commands
from tests.support.standin.limits import check_commands
from tests.support.standin.model import walk


def test_every_command_is_within_discords_limits():
    assert list(check_commands(payload())) == []


def test_every_command_works_in_servers_dms_and_user_installs():
    for command in payload():
        assert (command["contexts"], command["integration_types"]) == ([0, 1, 2], [0, 1])


def test_every_number_has_a_range():
    numbers = [part for part in walk(payload()) if part.get("type") == 4]
    assert numbers
    assert all(part["min_value"] < part["max_value"] < 2**53 for part in numbers)


def test_what_discord_adds_or_drops_is_no_change():
    theirs = deepcopy(payload())[::-1]
    for part in list(walk(theirs)):
        if "description" in part:
            part.setdefault("required", False)
            part |= {"id": "1", "name_localizations": None, "nsfw": False}
            if not part.get("options"):
                part.pop("options", None)
    assert same_commands(theirs, payload())


def test_a_new_range_or_a_missing_command_is_a_change():
    theirs = deepcopy(payload())
    assert not same_commands(theirs[1:], payload())
    del theirs[0]["options"][0]["min_value"]
    assert not same_commands(theirs, payload())
