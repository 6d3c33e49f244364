"""A checkout on Windows, where Git ends lines with CRLF unless it is told otherwise."""

import shutil
import subprocess
from pathlib import Path

import pytest

TOP = Path(__file__).parents[2]
FILES = {
    "deploy/supervise.sh": b"#!/bin/sh\nexit\n",
    ".ci/run": b"#!/bin/sh\nexit\n",
    "calculators/cards.tsv": b"1\tWisp\n",
    "tests/files/windows.csv": b"wins\r\n7\r\n",
    "tests/files/unix.csv": b"wins\n7\n",
}


@pytest.mark.skipif(not shutil.which("git"), reason="Git is not installed")
def test_scripts_tables_and_fixtures_keep_their_bytes():
    shutil.copy(TOP / ".gitattributes", ".")
    for name, data in FILES.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(data)
    for command in ("init", "add .", "checkout-index --all --prefix=out/"):
        git = ["git", "-c", "core.autocrlf=true", *command.split()]
        subprocess.run(git, check=True, capture_output=True)
    assert {name: Path("out", name).read_bytes() for name in FILES} == FILES
