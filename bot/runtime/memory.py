"""Handing freed memory back to the system after a crowd."""

import ctypes
import gc
import sys


def give_back() -> None:
    """A burst leaves cycles behind, and glibc keeps freed memory unless it is asked."""
    gc.collect()
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
