"""The code that runs inside a worker process."""

import multiprocessing
import os
import pickle
import signal
import threading
from dataclasses import replace
from importlib import import_module

from bot.core.reply import Reply

PRELOAD = "bot.runtime.warm"


def prepare() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the gateway's to handle.
    if hasattr(os, "nice"):
        os.nice(5)  # Acknowledgements come first when the cores are full.
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    import_module(PRELOAD)  # Where there is no fork server.


def call(job: bytes) -> bytes:
    """Takes and gives pickles, which the gateway uses as they are for its cache."""
    function, arguments = pickle.loads(job)
    result = function(*arguments)
    if isinstance(result, Reply):  # Discord shows neither, and they are most of the size.
        result = replace(result, data={}, terminal_only="")
    return pickle.dumps(result)


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
