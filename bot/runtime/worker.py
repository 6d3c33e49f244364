"""The code that runs inside a worker process."""

import multiprocessing
import os
import pickle
import signal
import threading
import traceback
from contextlib import suppress
from dataclasses import replace
from importlib import import_module
from multiprocessing.connection import Connection

from bot.core.reply import Reply
from calculators.errors import OddsmithError

PRELOAD = "bot.runtime.warm"
FAILED = b"!"
"""Starts an answer that is an error to raise. No pickle starts so."""


def serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the gateway's to handle.
    if hasattr(os, "nice"):
        os.nice(5)  # Acknowledgements come first when the cores are full.
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    import_module(PRELOAD)  # Where there is no fork server.
    with suppress(EOFError, OSError):
        pipe.send_bytes(b"ready")
        while True:
            pipe.send_bytes(_answer(pipe.recv_bytes()))


def _answer(job: bytes) -> bytes:
    """Takes and gives pickles, which the gateway uses as they are for its cache."""
    try:
        function, arguments = pickle.loads(job)
        result = function(*arguments)
        if isinstance(result, Reply):  # Discord shows neither, and they are most of the size.
            result = replace(result, data={}, terminal_only="")
        return pickle.dumps(result)
    except OddsmithError as error:
        return FAILED + pickle.dumps(error)
    except Exception:
        return FAILED + pickle.dumps(RuntimeError(f"In a worker:\n{traceback.format_exc()}"))


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
