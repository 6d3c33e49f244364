"""One question in a terminal against merely importing pyplot."""

import subprocess
import sys
from functools import partial

from benchmarks.report import at_most, medians, timed
from tests.support.served import SCRIPT


def run() -> None:
    start = partial(subprocess.run, check=True, stdout=subprocess.DEVNULL)
    ours = partial(start, [SCRIPT, "wan", "s:11", "f:6", "--json"])
    theirs = partial(start, [sys.executable, "-c", "import matplotlib.pyplot"])
    rounds = [(timed(ours), timed(theirs)) for _ in range(9)]
    at_most("oddsmith wan --json, as a share of importing pyplot", *medians(rounds), 1)
