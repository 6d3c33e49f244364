"""deploy/supervise.sh, with small shell scripts in place of the bot and of `sleep`."""

import os
import subprocess
from pathlib import Path

import pytest

from tests.support.standin.process import until

SUPERVISE = Path(__file__).parents[2] / "deploy/supervise.sh"


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))


def start(bot, *flags):
    return subprocess.Popen([SUPERVISE, *flags, "sh", "-c", f"echo >> starts; {bot}"])


def starts():
    return Path("starts").read_text().count("\n")


def test_crashes_back_off_up_to_five_minutes_and_78_ends_it(tmp_path, monkeypatch):
    Path("sleep").write_text('#!/bin/sh\necho "$1" >> pauses\n')
    Path("sleep").chmod(0o700)
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    assert start("[ $(wc -l < starts) -le 8 ] && exit 1; exit 78").wait(30) == 78
    assert Path("pauses").read_text().split() == ["5", "10", "20", "40", "80", "160", "300", "300"]


async def test_with_stay_it_idles_after_78_until_it_is_stopped(capfd):
    supervisor = start("exit 78", "--stay")
    assert await until(Path("oddsmith-waiting").exists, 30)
    supervisor.terminate()
    assert (supervisor.wait(30), starts()) == (0, 1)
    advice = capfd.readouterr().err
    assert "docker compose up -d" in advice
    assert "kubectl delete pod" in advice


async def test_sigterm_reaches_the_bot_and_waits_for_it():
    supervisor = start(
        "trap 'sleep 0.3; touch drained; exit 0' TERM; touch ready; while :; do sleep 0.05; done"
    )
    assert await until(Path("ready").exists, 30)
    supervisor.terminate()
    assert (supervisor.wait(30), Path("drained").exists(), starts()) == (0, True, 1)
