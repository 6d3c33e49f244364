"""One worker process, which can be stopped in the middle of a job without harm to the others."""

import multiprocessing
import os
import pickle
import sys
import threading
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

from bot.errors import TooSlowError
from bot.runtime import worker

_PROCESSES = threading.Lock()
"""Starting a process also reaps the finished ones, which two threads must not do at once."""


class WorkerDiedError(Exception):
    pass


class WorkerProcess:
    """One thread calls `run`, which starts the process whenever there is none."""

    def __init__(self) -> None:
        self._running: tuple[BaseProcess, Connection] | None = None
        self._closed = False

    def run(self, job: bytes, deadline: float) -> bytes:
        try:
            pipe = self.start()
            pipe.send_bytes(job)
            answer = pipe.recv_bytes() if pipe.poll(deadline) else None
        except (EOFError, OSError) as error:
            self.stop()
            raise WorkerDiedError from error
        if answer is None:
            self.stop()
            raise TooSlowError(
                f"That was still being worked out after {deadline:g} seconds, so it was stopped. "
                "Try a smaller question or file."
            )
        if answer.startswith(worker.FAILED):
            raise pickle.loads(answer.removeprefix(worker.FAILED))
        return answer

    def start(self) -> Connection:
        """Gives the pipe, once the process is ready for a job."""
        with _PROCESSES:
            if self._closed:
                raise EOFError
            if self._running:
                return self._running[1]
            _, pipe = self._running = _launch()
        pipe.recv_bytes()
        return pipe

    def stop(self) -> None:
        with _PROCESSES:
            if self._running:
                process, pipe = self._running
                process.kill()
                process.join()
                pipe.close()
            self._running = None

    def close(self) -> None:
        """From any thread. It ends the job under way, and no process starts again."""
        with _PROCESSES:
            self._closed = True
            if self._running:
                self._running[0].kill()


def can_fork() -> bool:
    """On macOS, system libraries start threads that make a forked child crash."""
    return sys.platform != "darwin" and "forkserver" in multiprocessing.get_all_start_methods()


def _launch() -> tuple[BaseProcess, Connection]:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # The workers are the parallelism.
    ours, theirs = multiprocessing.Pipe()
    process: BaseProcess
    if can_fork():
        multiprocessing.set_forkserver_preload([worker.PRELOAD])
        process = multiprocessing.get_context("forkserver").Process(
            None, worker.serve, args=[theirs]
        )
    else:
        process = multiprocessing.get_context("spawn").Process(None, worker.serve, args=[theirs])
    process.daemon = True
    process.start()
    theirs.close()
    return process, ours
